launcher-summary = Chơi với bạn bè hoặc đấu với máy
launcher-keywords = caro;cờ caro;co caro;XO;tic-tac-toe;siêu cấp;biến mất;gomoku;
launcher-description = Cờ ca-rô Cổ điển, Biến mất, Siêu cấp và nối năm quân. Chơi hai người trên một màn hình, chơi từ xa hoặc đấu với máy. Gợi ý có kèm lý do, phần xem lại chỉ ra từng lỗi, và bàn nào cũng có bài học cùng câu đố.
launcher-network = Để chơi trực tuyến với bạn bè trong cùng mạng.
