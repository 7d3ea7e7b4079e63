"""The fields that show and change a case: their HTML, and the commands that an entry stands for."""
