# Model-translated.
language-name = Русский
language-direction = ltr
sentences = { $first } { $second }
