"""Long work told as server-sent events. It lasts only as long as its connection."""

import json
from collections.abc import AsyncGenerator, AsyncIterator
from contextlib import aclosing
from typing import Any

from fastapi import Request
from fastapi.responses import StreamingResponse

from samurai_duel.common.messages import InputError
from samurai_duel.server.errors import RefusedError, as_refusal
from samurai_duel.server.storage.errors import StorageError


def streamed(updates: AsyncGenerator[dict[str, Any], None], request: Request) -> StreamingResponse:
    async def events() -> AsyncIterator[str]:
        try:
            async with aclosing(updates):
                async for each in updates:
                    yield f"data: {json.dumps(each)}\n\n"
        except (InputError, RefusedError, StorageError) as error:
            yield f"data: {json.dumps({'refused': as_refusal(error).body(request.headers)})}\n\n"

    unbuffered = {"X-Accel-Buffering": "no"}
    return StreamingResponse(events(), headers=unbuffered, media_type="text/event-stream")
