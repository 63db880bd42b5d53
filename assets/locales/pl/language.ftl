# Model-translated.
language-name = Polski
language-direction = ltr
sentences = { $first } { $second }
