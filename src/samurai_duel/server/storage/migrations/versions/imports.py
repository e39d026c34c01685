"""What an imported game needs: its player's seat, and a fingerprint to find a duplicate by."""

import sqlalchemy as sa
from alembic import op

revision = "2"
down_revision = "1"


def upgrade() -> None:
    op.add_column("games", sa.Column("seat", sa.Integer, nullable=False, server_default="0"))
    op.add_column("games", sa.Column("fingerprint", sa.String(64), index=True))
