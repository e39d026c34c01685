"""Looking ahead: ISMCTS, rollouts, the opponent model and forced wins."""
