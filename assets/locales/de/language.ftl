# Model-translated.
language-name = Deutsch
language-direction = ltr
sentences = { $first } { $second }
