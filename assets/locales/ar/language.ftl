# Model-translated.
language-name = العربية
language-direction = rtl
sentences = { $first } { $second }
