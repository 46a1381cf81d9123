on_a_mac = Mantén fn para las teclas F1 a F12.
on_a_chromebook = Para F1 a F10, mantén la tecla de búsqueda y pulsa una tecla de la fila superior.
with_search = Búsqueda+{ $key }
