"""The two rule sets, peers behind one protocol. They have no random source, clock or I/O."""

from chasemat.core.scenario import RulesName, Scenario
from chasemat.rules import increments, track
from chasemat.rules.protocol import RuleSet

_RULE_SETS: dict[RulesName, RuleSet] = {"track": track, "increments": increments}


def rules_of(scenario: Scenario) -> RuleSet:
    return _RULE_SETS[scenario.rules]
