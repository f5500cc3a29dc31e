"""The page that explains texts, and a text's smaller display in a notebook."""

from base64 import b64encode
from collections.abc import Sequence
from hashlib import sha256
from importlib.resources import files

from realize.report import fact_graph
from realize.report.pages import render
from realize.report.text_view import TextView, pieces
from realize.text import Text


def page(views: Sequence[TextView]) -> str:
    """One self-contained page. Its policy lets no script run but its own."""
    script = files("realize.report").joinpath("templates/text.js").read_text("utf-8")
    digest = b64encode(sha256(script.encode()).digest()).decode()
    return render("text.html", views=views, script=script, digest=digest, layout=fact_graph)


def notebook(text: Text) -> str:
    """The text with a colour for each entity, and each mention's form and salience as its tooltip."""
    entities = (each.entity for sentence in text.sentences for each in sentence.mentions if each.reference.tableau)
    numbers = {entity: number for number, entity in enumerate(dict.fromkeys(entities))}
    return render("text_notebook.html", text=text, pieces=pieces, numbers=numbers)
