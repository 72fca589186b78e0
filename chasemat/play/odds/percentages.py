"""Shares as whole percentages that add up."""

from collections.abc import Sequence


def whole_percentages(shares: Sequence[float], total: int = 100) -> list[int]:
    """`total` is parted in proportion to the shares. The largest remainders are rounded up."""
    exact = [share * total / (sum(shares) or 1) for share in shares]
    whole = [int(each) for each in exact]
    by_remainder = sorted(range(len(exact)), key=lambda n: whole[n] - exact[n])
    for place in by_remainder[: round(sum(exact)) - sum(whole)]:
        whole[place] += 1
    return whole


def percentage_words(whole: int, share: float) -> str:
    """0% and 100% are kept for never and always."""
    if whole == 0 and share > 0:
        return "<1%"
    return ">99%" if whole == 100 and share < 1 else f"{whole}%"


def percentages(shares: Sequence[float], total: int = 100) -> list[str]:
    return list(map(percentage_words, whole_percentages(shares, total), shares))
