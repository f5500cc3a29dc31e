"""Reading XML that came from elsewhere: as a stream, and without ever loading an entity."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO
from xml.etree.ElementTree import Element, ParseError
from xml.parsers.expat import ErrorString

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import iterparse

from ordering.errors import InputError


def elements(stream: IO[bytes], name: str, *, root: str, tag: str) -> Iterator[Element]:
    """Each `tag` element of a document whose root is `root`. Namespaces are dropped.

    An element leaves the tree once it has been yielded, so that memory does not grow with the file.
    """
    ancestors: list[Element] = []
    with _reported(name):
        for event, element in iterparse(stream, events=("start", "end")):
            if event == "start":
                element.tag = _local(element)
                if not ancestors and element.tag != root:
                    raise InputError(f"the root element is <{element.tag}>, not <{root}>", name)
                ancestors.append(element)
                continue
            ancestors.pop()
            if element.tag == tag and ancestors:
                ancestors[-1].remove(element)
                yield element


def root_tag(path: str | Path) -> str:
    """The name of a file's root element, which tells its format."""
    with open(path, "rb") as stream, _reported(str(path)):
        _, root = next(iterparse(stream, events=("start",)))
    return _local(root)


def _local(element: Element) -> str:
    return element.tag.rpartition("}")[2]


@contextmanager
def _reported(name: str) -> Iterator[None]:
    try:
        yield
    except ParseError as error:
        raise InputError(f"invalid XML: {ErrorString(error.code)}", name, f"line {error.position[0]}") from None
    except DefusedXmlException:
        raise InputError("XML entity declarations are not read: write their text out", name) from None
    except (LookupError, ValueError) as error:  # expat's answers to the encoding that the file declares
        raise InputError(f"invalid XML: {error}", name) from None
