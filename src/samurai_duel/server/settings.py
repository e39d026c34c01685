"""What a host can set. Each is a flag of `samurai serve`, and a variable such as SAMURAI_PORT."""

from typing import Annotated, Any

from pydantic import Field, ValidationError
from pydantic_settings import BaseSettings, SettingsConfigDict

from samurai_duel.common.messages import InputError, Message, located, shown

DEFAULT_PORT = 8612
_DAY = 24 * 3600
_CONTACT = r"^(mailto:[^@\s]+@|https://)[\w-]+(\.[\w-]+)+$"

Count = Annotated[int, Field(ge=1)]
Positive = Annotated[float, Field(gt=0, allow_inf_nan=False)]


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="SAMURAI_", frozen=True, env_ignore_empty=True)

    host: str = "127.0.0.1"
    port: Annotated[int, Field(ge=0, le=65535)] = DEFAULT_PORT
    database: str | None = Field(default=None, repr=False)
    workers: Annotated[int, Field(ge=1, le=256)] = 1
    public_url: Annotated[str, Field(pattern=r"^https?://[^/?#\s]+[^?#\s]*$")] | None = None
    trusted_proxy: str | None = None
    log_level: Annotated[str, Field(pattern="^(debug|info|warning|error)$")] = "info"

    games_a_minute: Count = 600
    requests_a_second: Count = 2000
    connections: Count = 1000
    socket_messages_a_minute: Count = 60
    hints_a_minute: Count = 600
    reviews_a_minute: Count = 30
    phrases_a_minute: Count = 10
    code_guesses_a_minute: Count = 10
    all_code_guesses_a_minute: Count = 600
    profile_changes_a_minute: Count = 60
    pairings_a_minute: Count = 60
    bot_queue: Count = 200
    body_bytes: Count = 1_000_000

    workshop_jobs: Annotated[int, Field(ge=0, le=256)] = 1
    workshop_jobs_a_minute: Count = 20
    workshop_seconds: Positive = 10 * 60
    workshop_effort: Annotated[float, Field(gt=0, le=100)] = 1

    code_seconds: Positive = 15 * 60
    invitation_seconds: Positive = 7 * _DAY
    patience_seconds: Positive = 3 * _DAY
    no_show_seconds: Positive = 45
    device_link_seconds: Positive = 10 * 60
    unused_profile_days: Positive = 30
    keep_finished_days: Positive | None = None
    wifi_addresses: str | None = None

    push_contact: Annotated[str, Field(pattern=_CONTACT)] | None = None
    push_services: str = (
        "https://fcm.googleapis.com,https://jmt17.google.com,"  # the second is Chrome Beta's
        "https://updates.push.services.mozilla.com,https://*.push.apple.com,"
        "https://*.notify.windows.com"
    )


def read_settings(**flags: Any) -> Settings:
    """A flag that was given comes before the environment."""
    try:
        return Settings(**{name: value for name, value in flags.items() if value is not None})
    except ValidationError as error:
        problems = (
            located(
                Message(
                    "{what} can't be {value}", what=fault["loc"][0], value=shown(fault["input"])
                ),
                fault["msg"],
            )
            for fault in error.errors()
        )
        raise InputError(*problems) from None
