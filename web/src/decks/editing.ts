// A deck being edited. Each change shows at once, and is saved and checked in the background.

import { batch, signal } from "@preact/signals";
import { backend } from "../backend";
import type { BackendError } from "../backend/errors";
import type { Copies, SavedDeck } from "../backend/types";

const RETRY = 2000;

type Draft = Pick<SavedDeck, "name" | "cards">;

export class DeckEditing {
  readonly draft;
  /** With the backend's verdict, which lags behind the draft while `isSaved` is false. */
  readonly saved;
  /** The deck's clan, which the player may have chosen before any of its cards. */
  readonly clan;
  readonly isSaved = signal(true);
  readonly failure = signal<BackendError | null>(null);
  private saving?: Promise<void>;
  private isDeleted = false;

  constructor(deck: SavedDeck, firstClan: string) {
    this.draft = signal<Draft>({ name: deck.name, cards: deck.cards });
    this.saved = signal(deck);
    this.clan = signal(deck.clan ?? firstClan);
  }

  /** Replaces the draft with the stored deck, which another tab may have changed. */
  async reload(): Promise<void> {
    const draft = this.draft.value;
    const { id, version } = this.saved.value;
    const deck = (await backend.progress.decks()).find((each) => each.id === id);
    if (!deck || deck.version === version || draft !== this.draft.value) return;
    batch(() => {
      this.draft.value = { name: deck.name, cards: deck.cards };
      this.saved.value = deck;
      this.clan.value = deck.clan ?? this.clan.value;
      this.isSaved.value = true;
      this.failure.value = null;
    });
  }

  change(changes: Partial<Draft>): void {
    this.draft.value = { ...this.draft.value, ...changes };
    this.isSaved.value = false;
    this.saving ??= this.save().finally(() => (this.saving = undefined));
  }

  setCopies(card: string, copies: number): void {
    const { [card]: _, ...others }: Copies = this.draft.value.cards;
    this.change({ cards: copies > 0 ? { ...others, [card]: copies } : others });
  }

  /** A deck that has no clan yet gets the clan of this card. */
  async fill(card?: string): Promise<void> {
    await this.saving;
    if (card && !this.saved.value.clan) this.setCopies(card, 1);
    await this.saving;
    if (this.isSaved.value) this.change({ cards: this.saved.value.filled });
  }

  async delete(): Promise<void> {
    this.isDeleted = true;
    await this.saving;
    await backend.progress.deleteDeck(this.saved.value.id).catch((error) => {
      this.isDeleted = false;
      throw error;
    });
  }

  /** One request at a time. It goes on trying after the screen is left. */
  private async save(): Promise<void> {
    let sent: Draft | undefined;
    while (!this.isDeleted) {
      // A request that may have arrived is repeated as it was, so that it meets no conflict.
      sent ??= this.draft.value;
      const { id, version } = this.saved.value;
      try {
        this.saved.value = await backend.progress.saveDeck(id, { ...sent, version });
      } catch (error) {
        this.failure.value = error as BackendError;
        if (!this.failure.value.isTemporary) return;
        await new Promise((later) => setTimeout(later, RETRY));
        continue;
      }
      this.failure.value = null;
      this.isSaved.value = sent === this.draft.value;
      if (this.isSaved.value) return;
      sent = undefined;
    }
  }
}
