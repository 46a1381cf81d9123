on_a_mac = Halte fn für die Tasten F1 bis F12.
on_a_chromebook = Halte für F1 bis F10 die Suchtaste und drücke eine Taste der obersten Reihe.
with_search = Suchtaste+{ $key }
