"""The balance lab: experiments on a card set, played by bots."""
