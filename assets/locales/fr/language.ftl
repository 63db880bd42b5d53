# Model-translated.
language-name = Français
language-direction = ltr
sentences = { $first } { $second }
