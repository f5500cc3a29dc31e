"""Reading XML that came from elsewhere: as a stream, and without ever loading an entity."""

from collections.abc import Iterator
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
    try:
        for event, element in iterparse(stream, events=("start", "end")):
            if event == "start":
                element.tag = element.tag.rpartition("}")[2]
                if not ancestors and element.tag != root:
                    raise InputError(f"the root element is <{element.tag}>, not <{root}>", name)
                ancestors.append(element)
                continue
            ancestors.pop()
            if element.tag == tag and ancestors:
                ancestors[-1].remove(element)
                yield element
    except ParseError as error:
        raise InputError(f"invalid XML: {ErrorString(error.code)}", name, f"line {error.position[0]}") from None
    except DefusedXmlException:
        raise InputError("XML entity declarations are not read: write their text out", name) from None
    except (LookupError, ValueError) as error:  # expat's answers to the encoding that the file declares
        raise InputError(f"invalid XML: {error}", name) from None
