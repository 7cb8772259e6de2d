"""The one error that the command and the plugin show to people."""


class SiteError(Exception):
    """Something the user can put right. The message names the file or option, and the cause."""
