# Model-translated.
language-name = Italiano
language-direction = ltr
sentences = { $first } { $second }
