# Model-translated.
language-name = Українська
language-direction = ltr
sentences = { $first } { $second }
