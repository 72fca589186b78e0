"""Sheets and scenarios by the names of their keys, whether shared or a rule set's own."""

from chasemat.core.scenario import Scenario, Sheet
from chasemat.rules import own_figure_keys, own_scenario_keys


def changed(thing, **keys):
    own = own_figure_keys() if isinstance(thing, Sheet) else own_scenario_keys()
    shared = thing.__struct_fields__
    for name, value in keys.items():
        thing = thing.replace(**{name: value}) if name in shared else thing.having(own[name], value)
    return thing


def sheet_of(*first, **keys):
    return changed(Sheet(*first), **keys)


def scenario_of(*first, **keys):
    return changed(Scenario(*first), **keys)
