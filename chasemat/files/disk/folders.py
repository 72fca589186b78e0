"""Where the user's own files go. Whoever writes there makes the folder."""

import os
from pathlib import Path

import platformdirs

_APP = "chasemat"


def _portable_home() -> Path | None:
    home = os.environ.get("CHASEMAT_HOME")
    return Path(home).expanduser() if home else None


def chases_folder() -> Path:
    return (_portable_home() or platformdirs.user_data_path(_APP, appauthor=False)) / "chases"


def scenarios_folder() -> Path:
    return chases_folder().with_name("scenarios")


def drafts_folder() -> Path:
    return chases_folder().with_name("drafts")


def scenario_list_file() -> Path:
    return settings_file().with_name("scenarios.json")


def maps_folder() -> Path:
    """For small copies of large maps. Anything in it can be made again."""
    return (_portable_home() or platformdirs.user_cache_path(_APP, appauthor=False)) / "map-copies"


def settings_file() -> Path:
    return (_portable_home() or platformdirs.user_config_path(_APP, appauthor=False)) / "settings.json"


def party_file() -> Path:
    return settings_file().with_name("party.json")


def own_figures_file() -> Path:
    return settings_file().with_name("figures.json")


def log_file() -> Path:
    return (_portable_home() or platformdirs.user_log_path(_APP, appauthor=False)) / "errors.log"


def exports_folder() -> Path:
    if home := _portable_home():
        return home / "exports"
    documents = platformdirs.user_documents_path()
    return documents if documents.is_dir() else Path.home()
