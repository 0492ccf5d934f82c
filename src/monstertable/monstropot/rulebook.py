"""The whole game in reading order.

A source is "stated" (the published sheet says so), "inferred" (the sheet leaves it open, and this is how
we read it) or "house" (our own addition).
"""

from typing import Literal, NamedTuple


class Entry(NamedTuple):
    name: str
    text: str
    source: Literal["stated", "inferred", "house"]


ENTRIES = (
    Entry(
        "The aim",
        "Each player steers a hungry pot around a chessboard, and scores by eating the other players' "
        "paint bottles.",
        "stated",
    ),
    Entry(
        "Bottles",
        "With two players, each has 12 bottles, of which 3 may be surprises. With four, each has 6, of "
        "which 2 may be.",
        "stated",
    ),
    Entry("Three players", "Three can play too, with 8 bottles and at most 2 surprises apiece.", "house"),
    Entry(
        "Setting the table",
        "Every pot starts in a corner of its player's choice. The players then go round adding one bottle "
        "at a time to the board until they have none left.",
        "stated",
    ),
    Entry(
        "Order of play",
        "Corners, bottles, surprises and turns all go round in seat order, from the first seat. A bottle "
        "needs a square with nothing on it.",
        "inferred",
    ),
    Entry(
        "Hiding surprises",
        "With all bottles down, each player privately picks which of their bottles are surprises: as many "
        "as the limit, fewer, or none. The others are not even told the number. A surprise comes to light "
        "when it is eaten, and the rest do when the game is over.",
        "inferred",
    ),
    Entry(
        "Steps",
        "A pot gets one step a turn, and a bonus step for every enemy bottle that it ate last turn. Each "
        "step goes to a touching square, straight or diagonal, and may change direction.",
        "stated",
    ),
    Entry(
        "Bonus steps",
        "Bonus earned during someone else's turn counts too. All of it is paid out as the pot's next turn "
        "opens, and steps that are not taken then do not keep.",
        "inferred",
    ),
    Entry(
        "Stopping",
        "You must take one step if you can, and may stop after any step. Two pots never share a square. A "
        "pot that is boxed in or out of steps ends its turn.",
        "inferred",
    ),
    Entry(
        "Eating",
        "An enemy bottle is worth a point and a bonus step. One of your own earns you neither, and hands a "
        "point to each opponent.",
        "stated",
    ),
    Entry("No tiptoeing", "A pot cannot visit a bottle's square without eating the bottle.", "inferred"),
    Entry(
        "Surprises",
        "Eating a surprise interrupts the turn for a roll of one die, which picks one of the six effects "
        "below. Take 2 off the die if the bottle was your own.",
        "stated",
    ),
    Entry(
        "1: Gargling",
        "Your turn is over and your bonus is gone. Roll a die when your next turn opens: a 1 means that you "
        "miss it.",
        "stated",
    ),
    Entry(
        "2: Cold",
        "Your pot takes only straight steps in its next turn. A second cold makes that permanent.",
        "stated",
    ),
    Entry(
        "3: Hypnosis",
        "Whoever hid the surprise may push your pot one square, and scores a point by pushing it onto a "
        "bottle of yours.",
        "stated",
    ),
    Entry("4: Burp", "A rude noise, and no more.", "stated"),
    Entry("5: Vitamin", "Your pot gains one step.", "stated"),
    Entry(
        "6: Feast",
        "You may push every rival pot one square, and score a point for each that you push onto a bottle of "
        "its own.",
        "stated",
    ),
    Entry(
        "Pushes",
        "A push is optional, uses up nobody's steps, and may go diagonally in spite of a cold, but not onto "
        "a pot. When it feeds a pot its own bottle, the point goes to the pusher alone. Any other bottle "
        "gives the pushed pot its usual point and bonus. A Feast goes round the table from the next seat. "
        "If you are hypnotised by your own surprise, the next seat does the pushing.",
        "inferred",
    ),
    Entry(
        "Chains of surprises",
        "A pushed pot that eats a surprise rolls for it like any other. The newest surprise is always "
        "settled first, and then play returns to whatever it interrupted. A die lowered past 1 counts as 1.",
        "inferred",
    ),
    Entry(
        "More on Gargling",
        "The bonus for the bottle just eaten is lost with the rest. Gargling during another player's turn "
        "does not end that turn. Gargling several times still means a single roll, and a missed turn wastes "
        "any bonus earned since.",
        "inferred",
    ),
    Entry(
        "More on Cold",
        "A first cold leaves the current turn alone, and a missed turn uses it up. A second one takes hold "
        "at once, even in the middle of a turn.",
        "inferred",
    ),
    Entry(
        "More on Vitamin",
        "The step is for the current turn. If the turn is someone else's, or your pot has gargled during "
        "it, you get a bonus step for your next turn instead.",
        "inferred",
    ),
    Entry(
        "The end",
        "Play stops once any player has run out of enemy bottles to eat. The highest score wins.",
        "stated",
    ),
    Entry(
        "The last bottle and ties",
        "The final bottle earns its point, but nobody rolls for a surprise in it, and waiting pushes lapse. "
        "Points handed over by opponents count in full. Players tied for the lead all win.",
        "inferred",
    ),
    Entry(
        "Round limit",
        "Play also stops when round 100 is complete. A set-up may choose any limit from 1 to 1000.",
        "house",
    ),
    Entry(
        "Conceding",
        "You may give up whenever it is your decision. Your pot leaves the board, your score is frozen and "
        "you cannot win. If only one player remains, that player wins; otherwise the rest play on and skip "
        "your seat.",
        "house",
    ),
    Entry(
        "After a concession",
        "Bottles that the departed player had placed remain as food, surprises and all; any still in hand "
        "are put away, and the others place as many as they started with. Waiting pushes by that player or "
        "of that pot lapse. Hypnosis from an abandoned bottle is carried out by the seat after the eater.",
        "house",
    ),
)
