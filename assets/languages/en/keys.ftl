on_a_mac = Hold fn for the keys F1 to F12.
on_a_chromebook = For F1 to F10, hold the Search key and press a key of the top row.
with_search = Search+{ $key }
