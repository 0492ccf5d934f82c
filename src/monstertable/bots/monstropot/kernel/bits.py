"""Sets of squares and random numbers, in signed 64-bit words. Square h8 is the sign bit."""

from typing import Any

from numba import boolean, int64
from numba.extending import intrinsic

from ...compiling import inlined

CORNERS = 1 | 1 << 7 | 1 << 56 | -1 << 63


def _machine_popcount(typing: Any, word: Any) -> Any:
    return int64(int64), lambda context, builder, signature, arguments: builder.ctpop(arguments[0])


def _machine_index(typing: Any, word: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.cttz(arguments[0], context.get_constant(boolean, False))

    return int64(int64), emit


size: Any = intrinsic(_machine_popcount)  # how many squares
index: Any = intrinsic(_machine_index)  # of the first square, from 0 to 63


@inlined
def spread(squares: int, diagonal: bool) -> int:
    """`squares` and everything one step from them."""
    tall = squares | squares << 1 & ~0x0101010101010101 | squares >> 1 & 0x7F7F7F7F7F7F7F7F
    wide = tall if diagonal else squares
    return tall | wide << 8 | wide >> 8 & 0x00FFFFFFFFFFFFFF


@inlined
def shuffled(word: int) -> int:
    """The next number of a xorshift generator. It is 0 only after 0."""
    word ^= word << 13
    word ^= word >> 7 & 0x01FFFFFFFFFFFFFF
    return word ^ word << 17


@inlined
def below(word: int, limit: int) -> int:
    """From a random word, a number from 0 to `limit` - 1."""
    return (word >> 32 & 0xFFFFFFFF) * limit >> 32


@inlined
def any_of(squares: int, word: int) -> int:
    """From a random word, one of `squares`, which must not be empty."""
    for _ in range(below(word, size(squares))):
        squares ^= 1 << index(squares)
    square: int = 1 << index(squares)
    return square
