classic-name = 기본
classic-won = 한 줄 완성!
classic-rule = 3개를 이으면 이겨요.
classic-help-1 = 빈칸에 번갈아 말을 놓아요. 항상 X가 먼저 둬요. 내 말 3개를 가로, 세로, 대각선 중 한 줄로 이으면 이겨요.
classic-help-2 = 줄을 만들지 못한 채 판이 다 차면 무승부예요.

vanishing-name = 사라지는 말
vanishing-won = 한 줄 완성!
vanishing-rule = 3개를 이으면 이겨요. 넷째 말을 두면 가장 오래된 말이 사라져요.
vanishing-help-1 = 3개를 이으면 이기지만, 말은 3개까지만 남아요. 넷째 말을 두면 가장 오래된 말이 사라져요. 다음에 사라질 말에는 줄무늬가 생겨요.
vanishing-help-2 = 줄이 되기 전에 말이 사라져요. 그래서 이 그림의 X는 윗줄로 이길 수 없어요. 40수까지 줄이 안 나오면 무승부예요.

ultimate-name = 얼티밋
ultimate-won = 판 3개로 한 줄 완성!
ultimate-rule = 작은 판 3개를 한 줄로 따내세요.
ultimate-help-1 = 내가 둔 칸과 같은 위치의 판으로 상대를 보내요. 이 그림에서는 X가 오른쪽 위 칸에 뒀으니, O는 테두리가 있는 오른쪽 위 판에 둬야 해요.
ultimate-help-2 = 작은 판에서 3개를 이으면 그 판을 따내고, 큰 말 하나가 표시돼요. 따낸 판이나 다 찬 판은 닫혀요. 닫힌 판으로 가게 되면 열린 판 어디에나 둘 수 있어요.
ultimate-help-3 = 작은 판 3개를 한 줄로 따내면 이겨요. 색칠된 칸이 마지막 수예요. 터치 화면에서는 한 번 누르면 상대가 갈 판이 보이고, 한 번 더 누르면 말이 놓여요.
ultimate-help-4 = 판과 칸에는 왼쪽 위부터 한 줄씩 1부터 9까지 번호가 있어요. 수는 판, 칸 순서로 적어요. 51은 가운데 판의 왼쪽 위 칸이에요.

bigger-name = 큰 판
bigger-won = { $length ->
    [4] 사목 완성!
   *[5] 오목 완성!
}
bigger-rule = { $length }개를 이으면 이겨요.
bigger-help-1 = { $length ->
    [4] 내 말 4개를 가로, 세로, 대각선 중 한 줄로 이으면 이겨요. 칸은 c3처럼 알파벳과 숫자로 나타내요.
   *[5] 내 말을 가로, 세로, 대각선 중 한 줄로 5개 이상 이으면 이겨요. 칸은 e5처럼 알파벳과 숫자로 나타내요.
}
bigger-help-2 = { $length ->
    [4] 양쪽 끝이 빈 채로 3개가 이어지면 막을 수 없어요. 그러니 그 전에 미리 막으세요.
   *[5] 4개가 이어지면 바로 막아야 해요. 양쪽 끝이 빈 ‘열린 3’도 마찬가지예요. 그냥 두면 막을 수 없는 4가 되니까요.
}
bigger-help-3 = 한 수로 두 곳을 노리는 이중 공격은 한쪽밖에 못 막아요. 터치 화면에서는 한 번 눌러 자리를 고르고, 화살표를 누르거나 손가락을 밀어 맞춘 뒤, 한 번 더 눌러서 두세요.

board-of-size = { $side }×{ $side }

fading-next = { $place }번 칸의 줄무늬 { $mark }가 곧 사라져요.
fading-taken = 줄무늬 말은 수를 둔 뒤에야 사라져요. 다른 칸에 두세요.
moves-left = { $moves ->
    [1] 마지막 수예요.
   *[other] { $moves }수 남았어요.
}

spot = { $number ->
    [1] 왼쪽 위
    [2] 위쪽
    [3] 오른쪽 위
    [4] 왼쪽
    [5] 가운데
    [6] 오른쪽
    [7] 왼쪽 아래
    [8] 아래쪽
   *[9] 오른쪽 아래
}
sending-rule = 내가 둔 칸이 상대가 둘 판을 정해요.
sent-to = 상대가 { spot } 칸에 뒀으니 { spot } 판에 두세요.
sent-anywhere = 갈 판이 닫혔으니 테두리가 있는 아무 판에나 두세요.
board-picked = { $board }번 판이에요. 칸 번호를 누르세요. 판을 바꾸려면 Esc를 누르세요.
tap-sends-to = { $mark }를 { $board }번 판으로 보내요.
tap-gives-choice = { $mark }가 판을 고르게 돼요.
illegal-sent-to = 거기는 안 돼요. 이번에는 { spot } 판에 둬야 해요.
illegal-board-closed = { spot } 판은 닫혔어요. 다른 판에 두세요.
