"""A step in words at build time: the same look-ups as web/js/explain/explain.js."""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from nonosite.i18n.messages import Locale


def in_words(explanation: dict[str, Any], locale: "Locale") -> dict[str, str]:
    return {
        "name": locale.t(f"hints.technique.{explanation['technique']}"),
        "reason": _say(explanation["reason"], locale),
        "conclusion": " ".join(_say(part, locale) for part in explanation["conclusion"]),
    }


def _say(message: dict[str, Any], locale: "Locale") -> str:
    values = {
        name: locale.list([str(item) for item in value]) if isinstance(value, list) else value
        for name, value in message["values"].items()
    }
    return locale.t(f"hints.{message['key']}", **values)
