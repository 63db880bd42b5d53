launcher-summary = Main bersama teman, atau lawan komputer
launcher-keywords = tictactoe;XO;silang;bulat;catur jawa;ultimate;menghilang;gomoku;
launcher-description = Tic-tac-toe Klasik, Menghilang, dan Super, serta lima berderet. Main berdua di satu layar, dari jauh, atau lawan komputer. Petunjuk disertai alasan, ulasan menandai setiap kesalahan, dan tiap papan punya pelajaran serta teka-teki.
launcher-network = Untuk main online dengan teman di jaringanmu.
