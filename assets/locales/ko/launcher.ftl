launcher-summary = 친구나 컴퓨터와 겨뤄 보세요
launcher-keywords = 틱택토;삼목;오목;얼티밋;사라지는 말;tic-tac-toe;gomoku;
launcher-description = 기본, 사라지는 말, 얼티밋 틱택토와 오목을 즐겨 보세요. 한 화면에서 둘이, 멀리 있는 친구와, 또는 혼자 컴퓨터와 둘 수 있어요. 힌트는 이유까지 알려 주고, 복기는 실수를 모두 짚어 줘요. 판마다 레슨과 퍼즐도 있어요.
launcher-network = 같은 네트워크에 있는 친구와 실시간으로 게임하는 데 필요해요.
