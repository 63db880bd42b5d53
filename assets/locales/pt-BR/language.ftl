# Model-translated.
language-name = Português (Brasil)
language-direction = ltr
sentences = { $first } { $second }
