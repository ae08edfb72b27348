"""Everything that a browser loads, all of it from this machine."""

from html import escape
from importlib.resources import files
from string import Template

from kiosk.language.choice import languages, speaking
from kiosk.messages import say
from screens.web.theme import stylesheet

_STYLES = ("page.css", "nodes.css", "targets.css")


def assets(unattended: bool, language: str) -> dict[str, tuple[bytes, str]]:
    """The body and type at each address. `language` is for before the first frame."""
    ours, fonts = files("screens.web") / "page", files("fontpkg_atkinson_hyperlegible") / "files"
    # All at once, and not each only when the one before has asked for it.
    scripts = sorted(file.name for file in ours.iterdir() if file.name.endswith(".js"))
    modules = "".join(f'<link rel="modulepreload" href="{name}" />' for name in scripts)
    page = Template((ours / "index.html").read_text("utf-8")).substitute(
        notices="".join(map(_notices, languages())), language=language, modules=modules,
        scripts=escape(say("web.scripts")), unattended=str(unattended).lower(),
    )  # fmt: skip
    styles = [
        stylesheet(),
        _only_in_its_language(),
        *((ours / name).read_text("utf-8") for name in _STYLES),
    ]
    return {
        "": (page.encode(), "text/html"),
        "style.css": ("\n".join(styles).encode(), "text/css"),
        **{name: ((ours / name).read_bytes(), "text/javascript") for name in scripts},
        **{
            f"{weight.lower()}.ttf": (
                (fonts / f"AtkinsonHyperlegible-{weight}.ttf").read_bytes(),
                "font/ttf",
            )
            for weight in ("Regular", "Bold")
        },
    }


def _notices(code: str) -> str:
    """They are for when the server cannot be reached, so the page has them in every language."""
    with speaking(code):
        return "".join(
            f'<p class="{name}" lang="{code}">{escape(say(f"web.{name}"))}</p>'
            for name in ("starting", "full", "away")
        )


def _only_in_its_language() -> str:
    return "".join(
        f'\nhtml:not([lang="{code}"]) #notice p[lang="{code}"] {{ display: none; }}'
        for code in languages()
    )
