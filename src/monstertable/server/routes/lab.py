"""Starting, watching and reading a visitor's studies."""

import asyncio
from typing import Literal

import msgspec
from fastapi import APIRouter, Request, Response

from ...lab import markup
from ...lab.exports import FORMATS
from ..errors import Conflict, NotFound
from ..jobs import Job, Status
from ..presenting import replay_of_record
from ..schema import Done, Replay
from ..studies import NewStudy
from ..wire import parse, reply, shapes
from .context import Body, Server, TheServer, Visitor, address_of

router = APIRouter(prefix="/api/lab/studies")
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


class Findings(msgspec.Struct):
    progress: StudyProgress
    html: str | None
    samples: list[SampleGame]


@router.post("", **shapes(StudyProgress, NewStudy))
async def start_study(request: Request, body: Body, visitor: Visitor, server: TheServer) -> Response:
    server.rates.studies.spend(address_of(request))
    job = Job(visitor, *await asyncio.to_thread(parse(body, NewStudy).study.checked))
    server.jobs.add(job)
    return reply(_progress(server, job))


@router.get("", **shapes(Studies))
async def list_my_studies(visitor: Visitor, server: TheServer) -> Response:
    return reply(Studies([_progress(server, job) for job in server.jobs.of(visitor)]))


@router.get("/{id}", **shapes(Findings))
async def read_study(id: str, visitor: Visitor, server: TheServer) -> Response:
    job = server.jobs.get(id, visitor)
    progress = _progress(server, job)
    if progress.status != "done" or job.report is None:
        return reply(Findings(progress, None, []))
    return reply(Findings(progress, await asyncio.to_thread(markup.fragment, job.report), _samples(job)))


@router.delete("/{id}", **shapes(Done))
async def remove_study(id: str, visitor: Visitor, server: TheServer) -> Response:
    """Cancels it, if it is under way."""
    server.jobs.remove(server.jobs.get(id, visitor))
    return reply(Done())


@router.get("/{id}/report.{format}", **shapes(None))
async def export_study(
    id: str, format: Literal["csv", "json", "html"], visitor: Visitor, server: TheServer
) -> Response:
    job = server.jobs.get(id, visitor)
    if job.report is None:
        raise Conflict("This study has no result yet.")
    text = await asyncio.to_thread(FORMATS[format], job.report, job.result)
    saving = {"Content-Disposition": f'attachment; filename="report.{format}"'}
    return Response(text.encode(errors="replace"), headers=saving, media_type=_MEDIA[format])


@router.get("/{id}/samples/{index}", **shapes(Replay))
async def read_sample(id: str, index: int, visitor: Visitor, server: TheServer) -> Response:
    if (record := server.jobs.get(id, visitor).records.get(index)) is None:
        raise NotFound(f"Game {index} is not one of this study's samples.")
    return reply(await asyncio.to_thread(lambda: replay_of_record(record, "The sample")))


def _progress(server: Server, job: Job) -> StudyProgress:
    ahead = server.jobs.ahead_of(job)
    return StudyProgress(job.id, job.title, job.status, job.done, job.study.count, ahead, job.error)


def _samples(job: Job) -> list[SampleGame]:
    samples = []
    for sample in job.result.get("samples", []):
        winners = " and ".join(job.result["players"][place] for place in sample["winners"])
        outcome = f"Won by {winners}" if winners else "Drawn"
        samples.append(SampleGame(sample["index"], f"{outcome} in round {sample['rounds']}"))
    return samples
