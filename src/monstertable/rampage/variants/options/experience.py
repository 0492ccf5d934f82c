"""What a monster takes from one game to the next."""

from monstertable.rampage.rules import (
    HOUSE,
    STATED,
    Building,
    Category,
    Effect,
    Ending,
    ExperienceEvent,
    Harm,
    Memo,
    Monster,
    Rule,
    Table,
    declare,
)


class Razed(Memo, tag="razed"):
    sections: list[tuple[int, str, int]] = []  # a monster, a building, and how many it destroyed at one go


@declare(Category.OPTION, "Experience", HOUSE)
class Experience(Rule):
    """When the game ends, each monster earns 1 experience for every {sections} sections that it destroyed,
    or, if it is good, for every {standing} that still stand. A win earns {win}. So that landmarks need not
    count double, whoever destroyed the most of each earns {landmark}. In later games, each point of
    experience lets that monster cost one point more."""

    rulings = (
        "Monsters that are level on a landmark each earn its bonus. A shared result is no win.",
        "A destroyed monster earns its experience too.",
        "To spend experience, give the monster an Experience line with its total.",
    )
    sources = {"standing": STATED, "landmark": STATED}
    sections, standing, win, landmark = 5, 5, 5, 5

    def on_wounded(self, table: Table, effect: Effect, harm: Harm) -> None:
        if harm.by and isinstance(harm.target, Building):
            effect.edit(Razed).sections.append((harm.by.monster, harm.target.id, harm.lost))

    def on_game_end(self, table: Table, effect: Effect, ending: Ending) -> None:
        for monster in table.state.monsters:
            self._award(table, effect, monster, ending.sides == {monster.side})

    def _award(self, table: Table, effect: Effect, monster: Monster, won: bool) -> None:
        def razed(by: Monster, building: Building) -> int:
            done = effect.recall(Razed).sections
            return sum(count for who, what, count in done if (who, what) == (by.index, building.id))

        buildings, earned = table.battle.field.buildings, self.win * won
        if monster.good:
            earned += sum(table.state.sections) // self.standing
        elif self.sections:
            earned += sum(razed(monster, building) for building in buildings) // self.sections
        for landmark in (building for building in buildings if building.landmark):
            if 0 < razed(monster, landmark) == max(razed(each, landmark) for each in table.state.monsters):
                earned += self.landmark
        monster.experience = earned
        figure = table.state.figures[monster.index]
        table.log(
            ExperienceEvent(f"{figure.name} earns {earned} experience.", figure=figure.id, earned=earned)
        )
