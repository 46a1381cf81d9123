### Parts of messages.

did_you_mean = did you mean `{ $name }`?
called_from = in `{ $function }`, called from { $place }
more_calls = ... and { $count } more calls
text = text
list = an array
map = a map
number = a number
number_between = a whole number from { $low } to { $high }
true_or_false = true or false
settings = a group of `name: value` lines
picture = a list of rows, like [.X., XXX]
offset = a pair like [-1, 0]
list_of_text = an array of texts
list_with = an array with { $item } in it
field_of = a field of { $width } by { $height }
not_a_number = NaN (the result of a sum like 0.0 / 0.0)
language_name = English
values = { $count ->
    [one] 1 value
   *[other] { $count } values
}
nothing = nothing
both = { $most } and { $last }
commas = { $most }, { $last }
whole_number = a whole number
decimal_number = a decimal number
character = a character
unit = nothing, `()`
function = a function
field = a field
piece = a piece
bag = a bag
tilemap = a tilemap
range = a range
other_value = another kind of value
