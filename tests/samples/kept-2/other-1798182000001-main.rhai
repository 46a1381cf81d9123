// from the other copy
