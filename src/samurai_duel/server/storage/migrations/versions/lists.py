"""What lists of games and imported games need."""

import sqlalchemy as sa
from alembic import op

from samurai_duel.server.storage.migrations.list_columns import fill_list_columns

revision = "2"
down_revision = "1"


def upgrade() -> None:
    op.add_column("games", sa.Column("seat", sa.Integer, nullable=False, server_default="0"))
    op.add_column("games", sa.Column("fingerprint", sa.String(64), index=True))
    op.add_column("games", sa.Column("opponent", sa.String(16)))
    op.add_column("games", sa.Column("puzzle", sa.String(32)))
    op.add_column("games", sa.Column("winner", sa.Integer))
    fill_list_columns(op.get_bind())
    op.drop_index("ix_games_mine", "games")
    listed = ["mine", "updated", "id", "opponent", "puzzle", "winner", "helped"]
    op.create_index("ix_games_list", "games", listed)
