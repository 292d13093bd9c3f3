"""Strings and bytes that a notebook draws. In every other way they are plain."""


class Svg(str):
    __slots__ = ()

    def _repr_svg_(self) -> str:
        return str(self)


class Html(str):
    __slots__ = ()

    def _repr_html_(self) -> str:
        return str(self)


class Png(bytes):
    __slots__ = ()

    def _repr_png_(self) -> bytes:
        return bytes(self)
