"""How it is said: facts in, a plan and an English text out.

The names are those of `realize.facade`. They are loaded on first use, so that the command is ready for Ctrl-C
before anything slow is imported.
"""

TYPE_CHECKING = False  # even `typing` takes a while to import

if TYPE_CHECKING:
    from realize.facade import *  # noqa: F403
else:

    def __getattr__(name: str) -> object:
        from importlib import import_module, util

        if name.isidentifier() and util.find_spec(f"realize.{name}"):
            return import_module(f"realize.{name}")
        if name != "__all__" and name not in __getattr__("__all__"):
            raise AttributeError(f"module 'realize' has no attribute {name!r}")
        return globals().setdefault(name, getattr(import_module("realize.facade"), name))

    def __dir__() -> list[str]:
        return sorted({*globals(), *__getattr__("__all__")})
