"""The board. A set of squares is a 64-bit number, and one square is a number with one bit set."""

from collections.abc import Iterator

FILES = "abcdefgh"
RANKS = "12345678"
SQUARE = {file + rank: 1 << (8 * x + y) for x, file in enumerate(FILES) for y, rank in enumerate(RANKS)}
NAME = {square: name for name, square in SQUARE.items()}
BOARD = sum(NAME)
CORNERS = SQUARE["a1"] | SQUARE["a8"] | SQUARE["h1"] | SQUARE["h8"]
_BELOW_TOP = BOARD - sum(SQUARE[file + "8"] for file in FILES)
_ABOVE_BOTTOM = BOARD - sum(SQUARE[file + "1"] for file in FILES)


def spread(squares: int, diagonal: bool = True) -> int:
    """`squares` and everything one step from them."""
    tall = squares | (squares & _BELOW_TOP) << 1 | (squares & _ABOVE_BOTTOM) >> 1
    wide = tall if diagonal else squares
    return (tall | wide << 8 | wide >> 8) & BOARD


NEIGHBOURS = {square: spread(square) - square for square in NAME}
STRAIGHT_NEIGHBOURS = {square: spread(square, diagonal=False) - square for square in NAME}


def each(squares: int) -> Iterator[int]:
    """One square at a time, in the alphabetical order of their names."""
    while squares:
        square = squares & -squares
        yield square
        squares -= square


def _subsets(file: str) -> list[list[str]]:
    subsets: list[list[str]] = [[]]
    for rank in RANKS:
        subsets += [[*subset, file + rank] for subset in subsets]
    return subsets


_NAMES_BY_FILE = [_subsets(file) for file in FILES]  # a file is one byte of a set of squares


def names(squares: int) -> list[str]:
    found: list[str] = []
    for file, ranks in zip(_NAMES_BY_FILE, squares.to_bytes(8, "little"), strict=True):
        found += file[ranks]
    return found


def not_a_square(word: str) -> str:
    return f'"{word[:40]}" is not a square. Squares run from a1 to h8.'
