"""Starting, watching and reading a visitor's studies."""

import asyncio
from contextlib import suppress
from typing import Literal

import msgspec
from fastapi import APIRouter, Request, Response

from ...engine.decision import Json
from ...lab import markup
from ...lab.exports import FORMATS
from ...lab.report import Report
from ...lab.running import report_of
from ...lab.worths import Worth, measured, worths_in
from ...rampage.catalogue import rules_with
from ...rampage.model.design import Design
from ..errors import Conflict, Damaged, NotFound
from ..jobs import Job
from ..presenting import replay_of_record
from ..schema import Done, Replay
from ..storage.studies import Status, StudyRow
from ..studies import FIELD_TEST, NewStudy, asked
from ..tokens import new_id
from ..wire import parse, reply, shapes
from ..workers.pool import Asker
from .context import Body, Server, TheServer, Visitor, address_of, asker_of

router = APIRouter(prefix="/api/lab")
_MEDIA = {"csv": "text/csv", "json": "application/json", "html": "text/html"}


class StudyProgress(msgspec.Struct):
    id: str
    title: str
    status: Status
    done: int
    games: int  # the most that it plays
    ahead: int  # the studies that it waits for
    error: str | None


class Studies(msgspec.Struct):
    studies: list[StudyProgress]


class SampleGame(msgspec.Struct):
    index: int
    text: str


class Tested(msgspec.Struct):
    """How a field test's monster is doing."""

    games: int
    rate: float
    interval: tuple[float, float]
    best: list[str]
    worst: list[str]


class FoundBuild(msgspec.Struct):
    design: Design
    text: str


class Findings(msgspec.Struct):
    progress: StudyProgress
    html: str | None  # a field test has rough figures here while it runs
    samples: list[SampleGame]
    tested: Tested | None = None
    builds: list[FoundBuild] = []


class WorthsAsked(msgspec.Struct, forbid_unknown_fields=True):
    rules: Json = {}


class Worths(msgspec.Struct):
    worths: list[Worth]
    study: str | None  # the visitor's own study that they come from, if they do


@router.post("/studies", **shapes(StudyProgress, NewStudy))
async def start_study(request: Request, body: Body, visitor: Visitor, server: TheServer) -> Response:
    server.rates.studies.spend(address_of(request))
    kind, title, study = await server.pool.slow.run(await asker_of(request), asked, body)
    job = Job(StudyRow(new_id(), visitor, title, kind, "waiting", study.count), body, study)
    await asyncio.to_thread(server.jobs.add, job)
    return reply(_progress(server, job.row))


@router.get("/studies", **shapes(Studies))
def list_my_studies(visitor: Visitor, server: TheServer) -> Response:
    return reply(Studies([_progress(server, row) for row in server.storage.studies.of(visitor)]))


@router.get("/studies/{id}", **shapes(Findings))
def read_study(id: str, visitor: Visitor, server: TheServer) -> Response:
    job = server.jobs.get(id)  # first, or one that ends meanwhile would seem to be waiting
    row = _own(server, id, visitor)
    progress = _progress(server, row, job)
    if row.status == "done":
        result, report = _found(server, id)
    elif job and job.study and (so_far := job.so_far):
        result, report = so_far | {"samples": []}, report_of(job.study, so_far)
    else:
        return reply(Findings(progress, None, []))
    findings = Findings(progress, markup.fragment(report), _samples(result))
    findings.builds = msgspec.convert(result.get("builds", []), list[FoundBuild])
    if row.kind == FIELD_TEST and result["monsters"][0]["games"]:
        findings.tested = msgspec.convert(result["monsters"][0], Tested)
    return reply(findings)


@router.delete("/studies/{id}", **shapes(Done))
def remove_study(id: str, visitor: Visitor, server: TheServer) -> Response:
    """Cancels it, if it is under way."""
    server.jobs.remove(_own(server, id, visitor).id)
    return reply(Done())


@router.get("/studies/{id}/report.{format}", **shapes(None))
def export_study(
    id: str, format: Literal["csv", "json", "html"], visitor: Visitor, server: TheServer
) -> Response:
    result, report = _found(server, _own(server, id, visitor).id)
    saving = {"Content-Disposition": f'attachment; filename="report.{format}"'}
    text = FORMATS[format](report, result)
    return Response(text.encode(errors="replace"), headers=saving, media_type=_MEDIA[format])


@router.get("/studies/{id}/samples/{index}", **shapes(Replay))
async def read_sample(id: str, index: int, visitor: Visitor, server: TheServer) -> Response:
    row = await asyncio.to_thread(_own, server, id, visitor)
    record = (
        await asyncio.to_thread(server.storage.studies.sample, row.id, index) if 0 <= index < 2**32 else None
    )
    if record is None:
        raise NotFound(f"Game {index} is not one of this study's samples.")
    return await server.pool.slow.run(Asker(visitor), _replay, record)


@router.post("/worths", **shapes(Worths, WorthsAsked))
async def read_worths(request: Request, body: Body, visitor: Visitor, server: TheServer) -> Response:
    """What enhancements are worth under these rules: by the project's own study of a named ruleset, or else
    by the visitor's latest price study."""
    rules, known = await server.pool.slow.run(await asker_of(request), _measured, body)
    return reply(Worths(known, None) if known else await asyncio.to_thread(_studied, server, visitor, rules))


def _replay(record: bytes) -> Response:
    return reply(replay_of_record(record, "The sample"))


def _measured(body: bytes) -> tuple[Json, list[Worth]]:
    rules = parse(body, WorthsAsked).rules
    return rules, measured(rules_with(rules, "House rules"))


def _studied(server: Server, visitor: str, rules: Json) -> Worths:
    for row in server.storage.studies.of(visitor):
        with suppress(Damaged):
            if row.kind == "prices" and (found := server.storage.studies.found(row.id)):
                same = parse(found.request, NewStudy).study.setup.get("rules", {}) == rules
                if same and (known := worths_in(msgspec.json.decode(found.result))):
                    return Worths(known, row.id)
    return Worths([], None)


def _own(server: Server, id: str, visitor: str) -> StudyRow:
    for row in server.storage.studies.of(visitor):
        if row.id == id:
            return row
    raise NotFound("You have no such study.")


def _found(server: Server, id: str) -> tuple[Json, Report]:
    if (found := server.storage.studies.found(id)) is None:
        raise Conflict("This study has no result yet.")
    return msgspec.json.decode(found.result), msgspec.json.decode(found.report, type=Report)


def _progress(server: Server, row: StudyRow, job: Job | None = None) -> StudyProgress:
    job = job or server.jobs.get(row.id)
    if row.status != "waiting" or job is None:
        return StudyProgress(
            row.id, row.title, row.status, row.games * (row.status == "done"), row.games, 0, row.error
        )
    status: Status = "running" if job.running else "waiting"
    return StudyProgress(row.id, row.title, status, job.done, row.games, server.jobs.ahead_of(job), None)


def _samples(result: Json) -> list[SampleGame]:
    samples = []
    for sample in result.get("samples", []):
        players = sample.get("players") or result["players"]
        winners = " and ".join(players[place] for place in sample["winners"])
        outcome = f"Won by {winners}" if winners else "Drawn"
        versus = f"Against {players[1]}. " if "players" in sample else ""
        samples.append(SampleGame(sample["index"], f"{versus}{outcome} in round {sample['rounds']}"))
    return samples
