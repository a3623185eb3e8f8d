"""The channels that the settings name."""

from akcept_security.errors import SetupError
from akcept_security.notices.notice import Channel
from akcept_security.notices.settings import NoticeSettings


def channels_of(settings: NoticeSettings, public_url: str | None) -> dict[str, Channel]:
    channels: dict[str, Channel] = {}
    if settings.smtp:
        from akcept_security.notices.mail import Mail

        channels["smtp"] = Mail(settings.smtp, settings.language)
    if settings.webhook:
        from akcept_security.notices.webhook import Webhook

        channels["webhook"] = Webhook(settings.webhook, settings.language)
    if channels and not public_url:
        raise SetupError("Notices hold a link, so set `public_url` to the address where people reach Akcept.")
    return channels
