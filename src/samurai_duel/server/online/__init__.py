"""What a hosted server adds for players with profiles: matches, challenges and notifications."""
