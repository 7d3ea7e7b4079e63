"""What a visitor takes away: the counter summary, the inspection log and the calendar file."""
