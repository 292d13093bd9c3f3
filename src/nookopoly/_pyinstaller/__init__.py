"""PyInstaller finds the hook in this folder by an entry point."""


def hook_folders() -> list[str]:
    return [*__path__]
