// typed elsewhere and never saved
