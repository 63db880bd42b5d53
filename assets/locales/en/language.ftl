# The language itself, and how to translate the other files. docs/contributing.md has the steps.
#
# - Write what a player would say, with the local name of each game and the usual local terms.
# - Keep every id, and use every variable. A message that is left out is shown in English.
# - $who is you, computer or named, and chooses the grammar. It can be left out where one wording suits
#   all three, since $name is then name-you or name-computer.
# - $name is whatever a player typed. It cannot be inflected and has no known gender, and nor has "you".
#   The same goes for $mark, which is X or O, and for $place, a move such as 5, 51 or h8.
# - A number can choose among the plural forms of your language, whether or not the English does. Give
#   all of them. Where [one] also covers 21, write [1] for "the last".
# - A message may use another, as { spot } in boards.ftl does, and that one sees the same variables.
#   You may add such messages of your own.
# - The game keeps names, moves and links in their own direction. Add no marks around variables.
# - Room is short. A comment gives the limit where it is tightest, in Latin letters; a Chinese, Japanese or
#   Korean character counts as two. Keep a tab, an option or a name on a card to about ten, and a sentence
#   in the note to little more than the English.

# What the language calls itself, in the list in Settings. It is one line of plain text.
language-name = English
# ltr, or rtl for a language that is written from right to left.
language-direction = ltr
# Two whole sentences, one after the other. Chinese and Japanese have no space between them.
sentences = { $first } { $second }
