"""The Atom feed of the releases so far, in one language."""

import re
from datetime import date
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from markupsafe import Markup

from nonosite.markup.credit import credit_line
from nonosite.markup.page import PageContext
from nonosite.publish.content import Content
from nonosite.publish.sharing.previews import Previews
from nonosite.publish.sharing.tags import FEED, day_card
from nonosite.puzzles.schedule import Release

# XML has no way to write these, and a puzzle's file may hold them.
_UNWRITABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
_BODY = Markup('<p><a href="{}"><img src="{}" alt="{}" width="600" height="315"></a></p>')


def atom_feed(content: Content, previews: Previews, page: PageContext) -> bytes:
    settings, code = content.settings, page.locale.code
    home = settings.site_url + page.addresses.prefix(code)
    releases = content.schedule.released(content.start, content.today)[::-1]
    feed = Element("feed", {"xmlns": "http://www.w3.org/2005/Atom", "xml:lang": code})
    _add(feed, "id", home + FEED)
    _add(feed, "title", settings.site_name)
    _add(feed, "subtitle", page.locale.t("sharing.site"))
    _add(feed, "updated", _midnight(releases[0].day if releases else content.today))
    _add(SubElement(feed, "author"), "name", settings.site_name)
    SubElement(feed, "link", rel="self", type="application/atom+xml", href=home + FEED)
    today = home + page.addresses.pages["daily"]
    SubElement(feed, "link", rel="alternate", type="text/html", href=today)
    feed.extend(_entry(release, content, previews, page) for release in releases)
    indent(feed)
    return bytes(tostring(feed, "utf-8", xml_declaration=True))


def _entry(release: Release, content: Content, previews: Previews, page: PageContext) -> Element:
    card, credit = day_card(content, release.day, page), release.picture.credit
    url = content.settings.site_url + card.address
    entry = Element("entry")
    _add(entry, "id", url.removesuffix("index.html"))
    _add(entry, "title", card.title)
    _add(entry, "published", _midnight(release.day))
    _add(entry, "updated", _midnight(release.day))
    SubElement(entry, "link", rel="alternate", type="text/html", href=url)
    if credit and credit.author:
        _add(SubElement(entry, "author"), "name", credit.author)
    if rights := credit_line(credit, page.locale):
        _add(entry, "rights", rights)
    _add(entry, "summary", card.description)
    image = previews.of_puzzle(release.picture.puzzle)
    body = _BODY.format(url, image, page.locale.t("sharing.empty_grid"))
    for text in filter(None, [card.description, rights]):
        body += Markup("<p>{}</p>").format(text)
    _add(entry, "content", str(body)).set("type", "html")
    return entry


def _add(parent: Element, name: str, text: str) -> Element:
    element = SubElement(parent, name)
    element.text = _UNWRITABLE.sub("", text)
    return element


def _midnight(day: date) -> str:
    return f"{day}T00:00:00Z"
