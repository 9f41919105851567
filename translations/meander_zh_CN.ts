<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>BookOrder</name>
    <message>
        <source>“%1” is no kind of maze that a book can mix in.</source>
        <translation>书里不能加入“%1”这种迷宫。</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>爱心</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>星星</translation>
    </message>
    <message>
        <source>“%1” is longer than the %2 letters that a name can have.</source>
        <translation>“%1”太长了，名字最多 %2 个字。</translation>
    </message>
    <message>
        <source>There are more than %1 names.</source>
        <translation>名字超过了 %1 个。</translation>
    </message>
    <message>
        <source>Paper is a4, letter, a5, or a size such as 6x9in or 150x200mm, from 75 to 1200 mm a side; not “%1”.</source>
        <translation>纸张可以是 a4、letter、a5，或 6x9in、150x200mm 这样的尺寸，每边 75 至 1200 毫米；不能是“%1”。</translation>
    </message>
    <message>
        <source>Grades run from 1 to 10, and a range rises, as in 2-5; not “%1”.</source>
        <translation>等级从 1 到 10，范围要从低到高，例如 2-5；不能是“%1”。</translation>
    </message>
</context>
<context>
    <name>CalendarDialog</name>
    <message>
        <source>Daily Calendar</source>
        <translation>每日挑战日历</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>开始(&amp;P)</translation>
    </message>
    <message>
        <source>Copy &amp;Result</source>
        <translation>复制成绩(&amp;R)</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>A past day does not count for the streak</source>
        <translation>补玩往日的挑战不计入连胜</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>正在打开…</translation>
    </message>
    <message>
        <source>Copied, to send to a friend</source>
        <translation>已复制，发给朋友吧</translation>
    </message>
    <message>
        <source>&amp;Maze</source>
        <translation>迷宫(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Snake</source>
        <translation>贪吃蛇(&amp;S)</translation>
    </message>
    <message>
        <source>Won on the day</source>
        <translation>当天通关</translation>
    </message>
    <message>
        <source>Won later</source>
        <translation>补玩通关</translation>
    </message>
    <message>
        <source>Win it today to add to your streak</source>
        <translation>今天通关，连胜再加一天</translation>
    </message>
</context>
<context>
    <name>Card</name>
    <message>
        <source>Add your name</source>
        <translation>留下大名</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>改名</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>Show this help.</source>
        <translation>显示此帮助。</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>显示版本。</translation>
    </message>
    <message>
        <source>Print JSON.</source>
        <translation>输出 JSON。</translation>
    </message>
    <message>
        <source>A number or a word (default: a fresh one).</source>
        <translation>数字或词语（默认：随机生成）。</translation>
    </message>
    <message>
        <source>Unexpected argument “%1”. See meander --help.</source>
        <translation>多余的参数“%1”。请参阅 meander --help。</translation>
    </message>
    <message>
        <source>Make mazes, as text or as a file.</source>
        <translation>生成迷宫，输出为文本或文件。</translation>
    </message>
    <message>
        <source>Find the shortest route through a maze.</source>
        <translation>找出迷宫的最短路线。</translation>
    </message>
    <message>
        <source>Play a saved game&apos;s log and say how it stands.</source>
        <translation>回放存档的操作记录并报告结果。</translation>
    </message>
    <message>
        <source>List the high scores.</source>
        <translation>列出排行榜。</translation>
    </message>
    <message>
        <source>Roll a ball through a maze, or play Snake.</source>
        <translation>滚动小球走出迷宫，或玩贪吃蛇。</translation>
    </message>
    <message>
        <source>Commands, which need no display (see meander COMMAND --help):</source>
        <translation>以下命令无需显示器（参见 meander 命令 --help）：</translation>
    </message>
    <message>
        <source>Open the window on this game.</source>
        <translation>打开窗口并载入此游戏。</translation>
    </message>
    <message>
        <source>A .meander file.</source>
        <translation>一个 .meander 文件。</translation>
    </message>
    <message>
        <source>Name the .meander file to replay.</source>
        <translation>请指定要回放的 .meander 文件。</translation>
    </message>
    <message>
        <source>Not started</source>
        <translation>未开始</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>胜利</translation>
    </message>
    <message>
        <source>No scores yet.</source>
        <translation>还没有成绩。</translation>
    </message>
    <message>
        <source>--%1 takes ROW,COL from 1,1 to %2,%3, not “%4”.</source>
        <translation>--%1 应为“行,列”，范围从 1,1 到 %2,%3，而不是“%4”。</translation>
    </message>
    <message>
        <source>--%1 %2 is inside a wall.</source>
        <translation>--%1 %2 位于墙内。</translation>
    </message>
    <message>
        <source>Give either a game code or file, or the options of a maze, not both.</source>
        <translation>游戏代码或文件不能与迷宫选项同时使用。</translation>
    </message>
    <message>
        <source>That is a game of Snake, which has no route to find.</source>
        <translation>这是一局贪吃蛇，没有路线可找。</translation>
    </message>
    <message>
        <source>Show the shortest route too.</source>
        <translation>同时显示最短路线。</translation>
    </message>
    <message>
        <source>How many mazes, with the seeds S, S + 1 and so on.</source>
        <translation>迷宫数量，依次使用种子 S、S + 1 等。</translation>
    </message>
    <message>
        <source>A .meander file holds one maze, without its solution.</source>
        <translation>一个 .meander 文件只保存一个迷宫，且不含答案。</translation>
    </message>
    <message>
        <source>The maze, if the options do not describe one.</source>
        <translation>要求解的迷宫（未用选项描述时）。</translation>
    </message>
    <message>
        <source>Start here. Rows and columns count from 1.</source>
        <translation>起点。行和列从 1 数起。</translation>
    </message>
    <message>
        <source>End here.</source>
        <translation>终点。</translation>
    </message>
    <message>
        <source>Maze: %1</source>
        <translation>迷宫：%1</translation>
    </message>
    <message>
        <source>Size: %1 × %2</source>
        <translation>大小：%1 × %2</translation>
    </message>
    <message>
        <source>Dead ends: %1</source>
        <translation>死胡同：%1</translation>
    </message>
    <message numerus="yes">
        <source>Shortest route: %n move(s)</source>
        <translation>
            <numerusform>最短路线：%n 步</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no route.</source>
        <translation>没有通路。</translation>
    </message>
    <message>
        <source>Cannot write to standard output: %1</source>
        <translation>无法写入标准输出：%1</translation>
    </message>
    <message>
        <source>Play in a labyrinth.</source>
        <translation>在迷阵中玩。</translation>
    </message>
    <message>
        <source>How many games, with the seeds S, S + 1 and so on.</source>
        <translation>局数，依次使用种子 S、S + 1 等。</translation>
    </message>
    <message>
        <source>Save the last game as a .meander file.</source>
        <translation>把最后一局保存为 .meander 文件。</translation>
    </message>
    <message>
        <source>The file name must end in .meander.</source>
        <translation>文件名必须以 .meander 结尾。</translation>
    </message>
    <message>
        <source>Won %1 of %2, from seed %3</source>
        <translation>共 %2 局，获胜 %1 局，起始种子 %3</translation>
    </message>
    <message>
        <source>Mean moves: %1 ± %2</source>
        <translation>平均步数：%1 ± %2</translation>
    </message>
    <message>
        <source>Let the autopilot play Snake until the board is full.</source>
        <translation>让自动驾驶玩贪吃蛇，直到填满场地。</translation>
    </message>
    <message>
        <source>--per-page is 1, 2, 4 or 6.</source>
        <translation>--per-page 只能是 1、2、4 或 6。</translation>
    </message>
    <message>
        <source>In a PDF, 1, 2, 4 or 6 mazes to a page (default 1).</source>
        <translation>PDF 每页放 1、2、4 或 6 个迷宫（默认 1）。</translation>
    </message>
    <message>
        <source>In a PDF, a title for each page.</source>
        <translation>PDF 每页的标题。</translation>
    </message>
    <message>
        <source>In a PDF, a line for the name on each page.</source>
        <translation>在 PDF 每页印上姓名栏。</translation>
    </message>
    <message>
        <source>There is no display to open the window on. See meander --help.</source>
        <translation>没有可用于打开窗口的显示器。请参阅 meander --help。</translation>
    </message>
    <message>
        <source>There is no file, game code or command “%1”. See meander --help.</source>
        <translation>没有名为“%1”的文件、游戏代码或命令。请参阅 meander --help。</translation>
    </message>
    <message>
        <source>--%1 needs a PDF: add -o FILE.pdf.</source>
        <translation>--%1 只用于 PDF：请加上 -o 文件.pdf。</translation>
    </message>
    <message>
        <source>The window cannot be opened with %1. Check that the display is running and that Qt&apos;s plugin for it is installed.</source>
        <translation>无法使用 %1 打开窗口。请确认显示服务正在运行，并且已安装相应的 Qt 插件。</translation>
    </message>
    <message>
        <source>“%1” needs a value.</source>
        <translation>“%1”需要一个值。</translation>
    </message>
    <message>
        <source>Replace the file even if it holds a played game.</source>
        <translation>即使文件中有玩过的游戏也将其替换。</translation>
    </message>
    <message>
        <source>The file holds a played game, or one that cannot be read. Add --force to replace it.</source>
        <translation>该文件中有玩过的或无法读取的游戏。如要替换，请加上 --force。</translation>
    </message>
    <message>
        <source>“%1” is not the game code of a maze.</source>
        <translation>“%1”不是迷宫的游戏代码。</translation>
    </message>
    <message>
        <source>Print the maze as a graph, in JSON.</source>
        <translation>以 JSON 图结构输出迷宫。</translation>
    </message>
    <message>
        <source>--json prints the maze alone, so it goes with neither -o nor --solution.</source>
        <translation>--json 只输出迷宫本身，不能与 -o 或 --solution 同用。</translation>
    </message>
    <message>
        <source>Forks: %1, traps: %2, effort: %3</source>
        <translation>岔路：%1，陷阱：%2，难度值：%3</translation>
    </message>
    <message>
        <source>--%1 takes X,Y from 0,0 to %2,%3, not “%4”.</source>
        <translation>--%1 应为 X,Y，范围从 0,0 到 %2,%3，而不是“%4”。</translation>
    </message>
    <message>
        <source>Its rows and columns cannot be counted surely. To trace it instead, give --from-pixel and --to-pixel.</source>
        <translation>数不清它的行数和列数。若要改为描摹，请给出 --from-pixel 和 --to-pixel。</translation>
    </message>
    <message>
        <source>--%1 needs a maze in a picture.</source>
        <translation>--%1 只适用于图片中的迷宫。</translation>
    </message>
    <message>
        <source>The file name must end in that of a picture, such as .png or .jpg.</source>
        <translation>文件名必须以图片扩展名结尾，如 .png 或 .jpg。</translation>
    </message>
    <message>
        <source>That is the picture being solved. Add --force to draw on it.</source>
        <translation>这正是要求解的图片。加上 --force 才会在它上面绘制。</translation>
    </message>
    <message>
        <source>In a picture, start here. Pixels count from its top left.</source>
        <translation>图片中的起点。像素从左上角算起。</translation>
    </message>
    <message>
        <source>In a picture, end here.</source>
        <translation>图片中的终点。</translation>
    </message>
    <message>
        <source>Write the picture with the route drawn on it.</source>
        <translation>保存画有路线的图片。</translation>
    </message>
    <message>
        <source>--puzzle takes names from %1, not “%2”.</source>
        <translation>--puzzle 只接受 %1，而不是“%2”。</translation>
    </message>
    <message>
        <source>The pieces of a puzzle, from %1.</source>
        <translation>谜题的机关，可选 %1。</translation>
    </message>
    <message>
        <source>List the levels of the Adventure.</source>
        <translation>列出冒险的所有关卡。</translation>
    </message>
    <message>
        <source>Spell the route out, in the letters U, R, D and L, and W to wait.</source>
        <translation>用字母 U、R、D、L 写出路线，W 表示等待。</translation>
    </message>
    <message>
        <source>The ends of a puzzle cannot be moved.</source>
        <translation>谜题的起点和终点不能移动。</translation>
    </message>
    <message>
        <source>Write to a .meander, .txt, .maze, .csv, .png, .svg or .pdf file.</source>
        <translation>写入 .meander、.txt、.maze、.csv、.png、.svg 或 .pdf 文件。</translation>
    </message>
    <message>
        <source>In text, draw the walls as blocks.</source>
        <translation>在文本中用方块画墙。</translation>
    </message>
    <message>
        <source>--blocks is for text.</source>
        <translation>--blocks 只用于文本。</translation>
    </message>
    <message>
        <source>In a PDF, a4, letter, a5, WxHin or WxHmm (default: by locale).</source>
        <translation>PDF 的纸张：a4、letter、a5、WxHin 或 WxHmm（默认随地区）。</translation>
    </message>
    <message>
        <source>In a PDF, answers at the back, 1 to 12 to a page.</source>
        <translation>在 PDF 末尾附答案，每页 1 至 12 个。</translation>
    </message>
    <message>
        <source>In a PDF, the title on a page of its own.</source>
        <translation>在 PDF 中单独用一页放标题。</translation>
    </message>
    <message>
        <source>In a PDF, no game codes.</source>
        <translation>PDF 中不印游戏代码。</translation>
    </message>
    <message>
        <source>In a PDF, no page numbers.</source>
        <translation>PDF 中不印页码。</translation>
    </message>
    <message>
        <source>In a PDF, each maze&apos;s grade.</source>
        <translation>在 PDF 中印出每个迷宫的等级。</translation>
    </message>
    <message>
        <source>In a PDF, the width of every wall (default: to suit).</source>
        <translation>PDF 中所有墙的线宽（默认自动）。</translation>
    </message>
    <message>
        <source>In a PDF, the margin (default 12.7).</source>
        <translation>PDF 的页边距（默认 12.7）。</translation>
    </message>
    <message>
        <source>In a PDF, more margin at the spine (default 6; 0 on a4 and letter).</source>
        <translation>PDF 在书脊一侧多留的边距（默认 6；a4 和 letter 为 0）。</translation>
    </message>
    <message>
        <source>In a PDF, mouse, bee, rocket or all at the ends.</source>
        <translation>PDF 中起点和终点的图案：mouse、bee、rocket 或 all。</translation>
    </message>
    <message>
        <source>In a PDF, your own picture at the start.</source>
        <translation>在 PDF 的起点放上你自己的图片。</translation>
    </message>
    <message>
        <source>In a PDF, your own picture at the goal.</source>
        <translation>在 PDF 的终点放上你自己的图片。</translation>
    </message>
    <message>
        <source>--%1 takes millimetres from %2 to %3, not “%4”.</source>
        <translation>--%1 应为 %2 到 %3 毫米，而不是“%4”。</translation>
    </message>
    <message>
        <source>--%1 does not go with --%2.</source>
        <translation>--%1 不能与 --%2 同时使用。</translation>
    </message>
    <message>
        <source>Give both --start-picture and --goal-picture.</source>
        <translation>--start-picture 和 --goal-picture 需要同时给出。</translation>
    </message>
    <message>
        <source>--pictures is mouse, bee, rocket or all.</source>
        <translation>--pictures 只能是 mouse、bee、rocket 或 all。</translation>
    </message>
    <message>
        <source>--%1 does not go with a game code.</source>
        <translation>--%1 不能与游戏代码同时使用。</translation>
    </message>
    <message>
        <source>There are no names in the file.</source>
        <translation>文件里没有名字。</translation>
    </message>
    <message>
        <source>Choose size and cunning to rise through those grades, from 1 to 10.</source>
        <translation>自动选择大小和迷惑度，让迷宫按这些等级（1 至 10）由易到难。</translation>
    </message>
    <message>
        <source>Take turns among %1.</source>
        <translation>在 %1 之间轮换。</translation>
    </message>
    <message>
        <source>A maze in the shape of each name in the file, one to a line.</source>
        <translation>把文件里的每个名字（每行一个）做成一个迷宫。</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>&amp;Maze</source>
        <translation>迷宫(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>新游戏(&amp;N)</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新游戏</translation>
    </message>
    <message>
        <source>New from S&amp;eed…</source>
        <translation>按种子生成(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>重来(&amp;R)</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重来</translation>
    </message>
    <message>
        <source>Res&amp;ume</source>
        <translation>继续(&amp;U)</translation>
    </message>
    <message>
        <source>Pa&amp;use</source>
        <translation>暂停(&amp;U)</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Copy Game Code</source>
        <translation>复制游戏代码(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;High Scores</source>
        <translation>排行榜(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>F&amp;ull Screen</source>
        <translation>全屏(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translation>首选项(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>玩法说明(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;About Meander</source>
        <translation>关于 Meander(&amp;A)</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>再玩一次</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>游戏(&amp;G)</translation>
    </message>
    <message>
        <source>Si&amp;ze</source>
        <translation>大小(&amp;Z)</translation>
    </message>
    <message>
        <source>Un&amp;finished Games</source>
        <translation>未完成的游戏(&amp;F)</translation>
    </message>
    <message>
        <source>Open Recen&amp;t</source>
        <translation>最近打开(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <translation>设置(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Daily Maze</source>
        <translation>每日迷宫(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Undo to Last Junction</source>
        <translation>退回上一个路口(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Mark This Cell</source>
        <translation>标记此格(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>提示(&amp;H)</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Show &amp;Solution</source>
        <translation>显示答案(&amp;S)</translation>
    </message>
    <message>
        <source>Watch It &amp;Grow</source>
        <translation>观看生成过程(&amp;G)</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>缩小(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Fit</source>
        <translation>适应窗口(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <translation>操作(&amp;M)</translation>
    </message>
    <message>
        <source>Modes…</source>
        <translation>模式…</translation>
    </message>
    <message>
        <source>&amp;Watch Replay</source>
        <translation>观看回放(&amp;W)</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>观看</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>挑战</translation>
    </message>
    <message>
        <source>&amp;Autopilot</source>
        <translation>自动驾驶(&amp;A)</translation>
    </message>
    <message>
        <source>Autopilot</source>
        <translation>自动驾驶</translation>
    </message>
    <message>
        <source>&amp;Fast Forward</source>
        <translation>快进(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Paste Game Code or Maze</source>
        <translation>粘贴游戏代码或迷宫(&amp;P)</translation>
    </message>
    <message>
        <source>Move Start and &amp;Exit…</source>
        <translation>移动起点和出口(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>打印(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>导出(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Copy as Picture</source>
        <translation>复制为图片(&amp;C)</translation>
    </message>
    <message>
        <source>Include the &amp;Solution</source>
        <translation>包含答案(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Worksheets…</source>
        <translation>练习册(&amp;W)…</translation>
    </message>
    <message>
        <source>&amp;Paper</source>
        <translation>打印(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Snake</source>
        <translation>贪吃蛇(&amp;S)</translation>
    </message>
    <message>
        <source>Sa&amp;ve As…</source>
        <translation>另存为(&amp;V)…</translation>
    </message>
    <message>
        <source>Sna&amp;ke Modes…</source>
        <translation>贪吃蛇模式(&amp;K)…</translation>
    </message>
    <message>
        <source>Sh&amp;aped Maze…</source>
        <translation>造型迷宫(&amp;A)…</translation>
    </message>
    <message>
        <source>The same game again, against the ghost of your best run</source>
        <translation>同一局再来一次，挑战你最佳成绩的幽灵</translation>
    </message>
    <message>
        <source>Histor&amp;y</source>
        <translation>历史记录(&amp;Y)</translation>
    </message>
    <message>
        <source>Cunnin&amp;g</source>
        <translation>迷惑度(&amp;G)</translation>
    </message>
    <message>
        <source>T&amp;iling</source>
        <translation>格子形状(&amp;I)</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>地图</translation>
    </message>
    <message>
        <source>Daily Ca&amp;lendar…</source>
        <translation>每日挑战日历(&amp;L)…</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>日历</translation>
    </message>
    <message>
        <source>Copy Result</source>
        <translation>复制成绩</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Wait</source>
        <translation>等待(&amp;W)</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>等待</translation>
    </message>
    <message>
        <source>Stay put while the Minotaur moves (Space)</source>
        <translation>原地不动，让牛头怪走（空格）</translation>
    </message>
    <message>
        <source>Copy &amp;Result</source>
        <translation>复制成绩(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>Ad&amp;venture</source>
        <translation>冒险(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Puzzle</source>
        <translation>谜题(&amp;P)</translation>
    </message>
    <message>
        <source>P&amp;lay</source>
        <translation>玩法(&amp;L)</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>慢速</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>中速</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>快速</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>静音(&amp;M)</translation>
    </message>
    <message>
        <source>All &amp;Games</source>
        <translation>游戏大厅(&amp;G)</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>大厅</translation>
    </message>
    <message>
        <source>Daily &amp;Snake</source>
        <translation>每日贪吃蛇(&amp;S)</translation>
    </message>
    <message>
        <source>Sp&amp;eed</source>
        <translation>速度(&amp;E)</translation>
    </message>
    <message>
        <source>Keep Going</source>
        <translation>继续吃</translation>
    </message>
    <message>
        <source>Play on for more points. Your win stands</source>
        <translation>接着吃，冲更高分！这局照样算赢</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
</context>
<context>
    <name>Dailies</name>
    <message>
        <source>Reading the games…</source>
        <translation>正在读取对局…</translation>
    </message>
    <message>
        <source>Copied, to send to a friend</source>
        <translation>已复制，发给朋友吧</translation>
    </message>
</context>
<context>
    <name>EndPictures</name>
    <message>
        <source>Mouse and cheese</source>
        <translation>老鼠和奶酪</translation>
    </message>
    <message>
        <source>Bee and flower</source>
        <translation>蜜蜂和花朵</translation>
    </message>
    <message>
        <source>Rocket and planet</source>
        <translation>火箭和星球</translation>
    </message>
</context>
<context>
    <name>EndsDialog</name>
    <message>
        <source>Start and Exit</source>
        <translation>起点和出口</translation>
    </message>
    <message>
        <source>A &amp;click sets:</source>
        <translation>点击放置(&amp;C)：</translation>
    </message>
    <message>
        <source>The start</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>The exit</source>
        <translation>出口</translation>
    </message>
    <message>
        <source>Start &amp;row:</source>
        <translation>起点行(&amp;R)：</translation>
    </message>
    <message>
        <source>Start c&amp;olumn:</source>
        <translation>起点列(&amp;O)：</translation>
    </message>
    <message>
        <source>Exit ro&amp;w:</source>
        <translation>出口行(&amp;W)：</translation>
    </message>
    <message>
        <source>Exit co&amp;lumn:</source>
        <translation>出口列(&amp;L)：</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>开始(&amp;P)</translation>
    </message>
    <message>
        <source>Row %1, column %2 is inside a wall.</source>
        <translation>第 %1 行第 %2 列位于墙内。</translation>
    </message>
    <message>
        <source>Click where the ball should start.</source>
        <translation>点一下，放置小球的起点。</translation>
    </message>
    <message>
        <source>Click where the exit should be.</source>
        <translation>点一下，放置出口。</translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>%1 already exists. Replace it?</source>
        <translation>%1 已存在。要替换它吗？</translation>
    </message>
    <message>
        <source>Choose a Picture</source>
        <translation>选择图片</translation>
    </message>
    <message>
        <source>Pictures (*.png *.jpg *.jpeg *.bmp *.gif *.svg)</source>
        <translation>图片 (*.png *.jpg *.jpeg *.bmp *.gif *.svg)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
</context>
<context>
    <name>GameFiles</name>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Meander games (*.meander)</source>
        <translation>Meander 游戏 (*.meander)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>另存为</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>Copied %1</source>
        <translation>已复制 %1</translation>
    </message>
    <message>
        <source>&amp;Clear List</source>
        <translation>清空列表(&amp;C)</translation>
    </message>
    <message>
        <source>No other unfinished games</source>
        <translation>没有其他未完成的游戏</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>正在保存…</translation>
    </message>
    <message>
        <source>Games and mazes (*.meander *.txt *.maze *.maz *.lay *.map *.csv *.tsv *.json *.png *.jpg *.jpeg *.webp *.bmp *.gif *.svg)</source>
        <translation>游戏和迷宫 (*.meander *.txt *.maze *.maz *.lay *.map *.csv *.tsv *.json *.png *.jpg *.jpeg *.webp *.bmp *.gif *.svg)</translation>
    </message>
</context>
<context>
    <name>GameKind</name>
    <message>
        <source>Fog</source>
        <translation>迷雾</translation>
    </message>
    <message>
        <source>See only along the corridors from your light.</source>
        <translation>只能看见灯光照到的通道。</translation>
    </message>
    <message>
        <source>Gems</source>
        <translation>宝石</translation>
    </message>
    <message>
        <source>Collect them all to open the exit.</source>
        <translation>全部集齐才能打开出口。</translation>
    </message>
    <message>
        <source>Eat, grow, and keep clear of the walls and yourself.</source>
        <translation>越吃越长，别撞墙，也别咬到自己。</translation>
    </message>
    <message>
        <source>Snake inside a maze, with room to turn round.</source>
        <translation>钻进迷阵找吃的，总有地方掉头。</translation>
    </message>
    <message>
        <source>Three lives, and levels that grow tighter and faster.</source>
        <translation>三条命，关卡越来越窄、越来越快。</translation>
    </message>
    <message>
        <source>Open edges, three foods, bonuses and rising speed.</source>
        <translation>边界相通，三份食物，还有道具，越长越快。</translation>
    </message>
    <message>
        <source>Relaxed</source>
        <translation>休闲</translation>
    </message>
    <message>
        <source>A blocked snake waits for you. Unranked.</source>
        <translation>被挡住时，小蛇会停下等你。不计排名。</translation>
    </message>
    <message>
        <source>Against friends at one keyboard, or the computer.</source>
        <translation>和朋友同屏较量，或者挑战电脑。</translation>
    </message>
</context>
<context>
    <name>GameListView</name>
    <message numerus="yes">
        <source>Delete %n game(s) for good, with any score and replay?</source>
        <translation>
            <numerusform>永久删除这 %n 局游戏？成绩和回放也会一并删除。</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>删除(&amp;D)</translation>
    </message>
</context>
<context>
    <name>GamesPage</name>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>已结束</translation>
    </message>
    <message>
        <source>Adventure</source>
        <translation>冒险</translation>
    </message>
    <message>
        <source>Today’s maze</source>
        <translation>今日迷宫</translation>
    </message>
    <message>
        <source>Today’s Snake</source>
        <translation>今日贪吃蛇</translation>
    </message>
    <message>
        <source>Last game</source>
        <translation>上一局</translation>
    </message>
    <message>
        <source>On the board</source>
        <translation>当前游戏</translation>
    </message>
    <message>
        <source>Ready to play</source>
        <translation>可以开始了</translation>
    </message>
</context>
<context>
    <name>GrowthDialog</name>
    <message>
        <source>Watch It Grow</source>
        <translation>观看生成过程</translation>
    </message>
    <message>
        <source>The shortest route. Cells searched: %L1</source>
        <translation>最短路线。已搜索 %L1 格</translation>
    </message>
    <message>
        <source>Searching, nearest cells first: %L1</source>
        <translation>由近及远搜索中：%L1</translation>
    </message>
    <message>
        <source>%1: step %2 of %3</source>
        <translation>%1：第 %2 步，共 %3 步</translation>
    </message>
</context>
<context>
    <name>HelpDialog</name>
    <message>
        <source>How to Play</source>
        <translation>玩法说明</translation>
    </message>
    <message>
        <source>Your games</source>
        <translation>存档与成绩</translation>
    </message>
    <message>
        <source>Roll the ball from the ring to the flag. The clock starts with your first move.</source>
        <translation>把小球从圆环滚到旗子处。走出第一步时开始计时。</translation>
    </message>
    <message>
        <source>Tap to move one cell, hold to roll on. Hold a second key to turn at the next opening.</source>
        <translation>轻按走一格，按住一直滚。再按住另一个方向，到下个路口就会转弯。</translation>
    </message>
    <message>
        <source>Pause and resume.</source>
        <translation>暂停和继续。</translation>
    </message>
    <message>
        <source>Eat the food to score and grow. Reach the goal to win, and keep clear of the walls and yourself.</source>
        <translation>吃到食物就能得分、变长，达到目标分数就赢了。别撞墙，也别咬到自己。</translation>
    </message>
    <message>
        <source>Turn. Two quick presses make a U-turn.</source>
        <translation>转向。快速按两下可以掉头。</translation>
    </message>
    <message>
        <source>Meander stores your game as you play, and returns to it the next time.</source>
        <translation>游戏随时自动保存，下次打开接着玩。</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>A number or a word. The same seed gives the same game on every computer.</source>
        <translation>一个数字或词语。同一个种子在任何电脑上都生成同一局游戏。</translation>
    </message>
    <message>
        <source>Game codes</source>
        <translation>游戏代码</translation>
    </message>
    <message>
        <source>One line that names a whole game. Copy it to a friend, who pastes it into Meander.</source>
        <translation>一行代码就是一整局游戏。发给朋友，粘贴到 Meander 里就能玩。</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Save As keeps the seed, the rules and your progress. Open the file, or drop it on the window.</source>
        <translation>“另存为”会保存种子、规则和进度。打开文件，或把它拖到窗口里。</translation>
    </message>
    <message>
        <source>High scores</source>
        <translation>排行榜</translation>
    </message>
    <message>
        <source>About Meander</source>
        <translation>关于 Meander</translation>
    </message>
    <message>
        <source>Roll a ball through a maze, or play Snake.</source>
        <translation>滚动小球走出迷宫，或玩贪吃蛇。</translation>
    </message>
    <message>
        <source>Free software under the MIT licence, built with Qt %1. The Chinese text is model-translated.</source>
        <translation>基于 MIT 许可证的自由软件，使用 Qt %1 构建。中文文本由模型翻译。</translation>
    </message>
    <message>
        <source>Shift and a direction</source>
        <translation>Shift 加方向键</translation>
    </message>
    <message>
        <source>Run to the next junction, round corners.</source>
        <translation>沿着通道（包括拐弯）一直跑到下一个路口。</translation>
    </message>
    <message>
        <source>Mouse or finger</source>
        <translation>鼠标或手指</translation>
    </message>
    <message>
        <source>Drag from the ball to lead it. Click along its corridor, or on a cell that you have visited.</source>
        <translation>按住小球拖动，它就跟着走。也可以点它所在的通道，或走过的格子。</translation>
    </message>
    <message>
        <source>Go back to the last junction.</source>
        <translation>退回上一个路口。</translation>
    </message>
    <message>
        <source>Mark a cell, or clear its mark.</source>
        <translation>标记一格，或清除标记。</translation>
    </message>
    <message>
        <source>Show the next stretch of the way. The game is then unranked.</source>
        <translation>亮出接下来的一段路。用了提示，本局不计排名。</translation>
    </message>
    <message>
        <source>Wheel, + and −</source>
        <translation>滚轮、+ 和 −</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>星级</translation>
    </message>
    <message>
        <source>Three for at most 10% more moves than the shortest route, two for at most 60% more.</source>
        <translation>步数比最短路线多 10% 以内得三星，多 60% 以内得两星。</translation>
    </message>
    <message>
        <source>Modes</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>Bonuses</source>
        <translation>道具</translation>
    </message>
    <message>
        <source>A star is five points, scissors shorten the snake, and an hourglass slows it. Each lasts until its ring runs out.</source>
        <translation>星星加五分，剪刀让蛇变短，沙漏让蛇变慢。光圈转完，道具就会消失。</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>对战</translation>
    </message>
    <message>
        <source>The last snake moving takes the round. Head to head, both lose. If every player is out, the rival with most points takes it.</source>
        <translation>活到最后的蛇赢下本回合。迎头相撞，双双出局。玩家全部出局时，得分最高的对手获胜。</translation>
    </message>
    <message>
        <source>Ghosts</source>
        <translation>幽灵</translation>
    </message>
    <message>
        <source>Retry races your best run on that seed. Any high score, or a finished game that someone sent, can be watched or raced.</source>
        <translation>点“再玩一次”，就能和自己在这个种子上的最佳成绩赛跑。排行榜上的成绩、朋友发来的已完成游戏，都能观看或挑战。</translation>
    </message>
    <message>
        <source>Paper and files</source>
        <translation>打印与文件</translation>
    </message>
    <message>
        <source>Zoom. Drag the maze, or use Ctrl and the arrows, to look around. Press 0 to see all of it.</source>
        <translation>缩放。拖动迷宫或按 Ctrl 加方向键可四处查看。按 0 显示全貌。</translation>
    </message>
    <message>
        <source>Any maze can go on paper, and mazes from elsewhere can be played.</source>
        <translation>任何迷宫都能打印到纸上，别处的迷宫也能拿来玩。</translation>
    </message>
    <message>
        <source>Print and export</source>
        <translation>打印和导出</translation>
    </message>
    <message>
        <source>The Paper menu prints the maze, or saves it as PDF, SVG, PNG or text, with or without its solution.</source>
        <translation>“打印”菜单可以打印迷宫，或导出为 PDF、SVG、PNG 或文本，带不带答案都行。</translation>
    </message>
    <message>
        <source>Worksheets</source>
        <translation>练习册</translation>
    </message>
    <message>
        <source>Shaped mazes</source>
        <translation>造型迷宫</translation>
    </message>
    <message>
        <source>Other mazes</source>
        <translation>导入迷宫</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史记录</translation>
    </message>
    <message>
        <source>Each set of rules has its own top ten, in which a player holds one place for each seed.</source>
        <translation>每套规则各排前十名。同一位玩家在同一个种子上只占一个名次。</translation>
    </message>
    <message>
        <source>Other tilings</source>
        <translation>其他格子形状</translation>
    </message>
    <message>
        <source>A held key follows the bends. Where it is not plain which key takes an opening, a small arrow shows it. Two arrows together, or the number pad, go diagonally.</source>
        <translation>按住方向键会顺着弯道走。看不出该按哪个键时，路口会显示小箭头。同时按两个方向键或用数字小键盘可以斜着走。</translation>
    </message>
    <message>
        <source>Cunning</source>
        <translation>迷惑度</translation>
    </message>
    <message>
        <source>In a Tricky or Fiendish maze the wrong ways are long and tempting. Choose it, and the tiling, under the board.</source>
        <translation>狡猾和刁钻的迷宫里，错路又长又诱人。迷惑度和格子形状都在场地下方选择。</translation>
    </message>
    <message>
        <source>Open, drop or paste a picture or photo of a maze, or one drawn in text.</source>
        <translation>打开、拖入或粘贴迷宫的图片、照片，或用文字画成的迷宫。</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>谜题</translation>
    </message>
    <message>
        <source>Take back one move, also after being caught.</source>
        <translation>退回一步，被抓住后也可以。</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>空格</translation>
    </message>
    <message>
        <source>Wait for a turn, to let the Minotaur walk into a trap.</source>
        <translation>原地等一步，把牛头怪引进死角。</translation>
    </message>
    <message>
        <source>Adventure</source>
        <translation>冒险</translation>
    </message>
    <message>
        <source>Sixty puzzles in five worlds. Three are open at a time, so you can leave a stubborn one.</source>
        <translation>五个世界，六十道谜题。同时开放三关，卡住了可以先跳过。</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>每日挑战</translation>
    </message>
    <message>
        <source>Another kind of maze on each weekday, the same for everyone.</source>
        <translation>一周七天，天天换花样，所有人玩的都是同一局。</translation>
    </message>
    <message>
        <source>Reach the flag in as few moves as you can. Par is the fewest there are. Choose the pieces under Puzzle, below the board.</source>
        <translation>用尽量少的步数走到旗子，看能不能追平“最少步数”。机关在场地下方的“谜题”里选。</translation>
    </message>
    <message>
        <source>Play, Shaped Maze fills a name, an outline or a picture.</source>
        <translation>“玩法 &gt; 造型迷宫”可以把迷宫填进名字、轮廓或图片里。</translation>
    </message>
    <message>
        <source>Arrows or %1</source>
        <translation>方向键或 %1</translation>
    </message>
    <message>
        <source>%1 or right click</source>
        <translation>%1 或右键单击</translation>
    </message>
    <message>
        <source>Space or %1</source>
        <translation>空格或 %1</translation>
    </message>
    <message>
        <source>Click or tap on that side of its head, or swipe.</source>
        <translation>想往哪边转，就点蛇头的哪一边，也可以滑动。</translation>
    </message>
    <message>
        <source>Hand the snake to the autopilot, or take it back. %1 makes it faster. The game is then unranked.</source>
        <translation>开启或关闭自动驾驶，按 %1 加速。用过之后，本局不计排名。</translation>
    </message>
    <message>
        <source>Every way to play Snake is on the Games page.</source>
        <translation>贪吃蛇的所有玩法都在游戏大厅里。</translation>
    </message>
    <message>
        <source>A graded sheet, a maze for each child’s name, or a whole book with answers.</source>
        <translation>分级练习页、用孩子名字做的迷宫，或者一整本带答案的迷宫书。</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>In the Game menu. It lists your games, to continue, watch, save or delete. Only games of under 20 seconds are ever cleared away.</source>
        <translation>在“游戏”菜单里。这里列出你玩过的每一局，可以继续、回放、保存或删除。只有不到 20 秒的才会被自动清理。</translation>
    </message>
</context>
<context>
    <name>HistoryDialog</name>
    <message>
        <source>History</source>
        <translation>历史记录</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>对局</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>游戏</translation>
    </message>
    <message>
        <source>Both games</source>
        <translation>全部游戏</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Any state</source>
        <translation>全部状态</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>未完成</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>胜利</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>C&amp;ontinue</source>
        <translation>继续(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>观看(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Save As…</source>
        <translation>另存为(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>删除(&amp;D)…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>共 %Ln 局</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HistoryModel</name>
    <message>
        <source>Game</source>
        <translation>游戏</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>unranked</source>
        <translation>不计排名</translation>
    </message>
    <message>
        <source>Restarted</source>
        <translation>已重来</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>未完成</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>失败</translation>
    </message>
</context>
<context>
    <name>KeyMap</name>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>标记</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Autopilot</source>
        <translation>自动驾驶</translation>
    </message>
    <message>
        <source>Fast forward</source>
        <translation>快进</translation>
    </message>
    <message>
        <source>Player %1, up</source>
        <translation>玩家 %1，上</translation>
    </message>
    <message>
        <source>Player %1, right</source>
        <translation>玩家 %1，右</translation>
    </message>
    <message>
        <source>Player %1, down</source>
        <translation>玩家 %1，下</translation>
    </message>
    <message>
        <source>Player %1, left</source>
        <translation>玩家 %1，左</translation>
    </message>
    <message>
        <source>an arrow key</source>
        <translation>方向键</translation>
    </message>
    <message>
        <source>the arrow keys</source>
        <translation>方向键</translation>
    </message>
</context>
<context>
    <name>KeyRing</name>
    <message>
        <source>Keys: %1 of %2</source>
        <translation>钥匙：%1 / %2</translation>
    </message>
</context>
<context>
    <name>KeysForm</name>
    <message>
        <source>Up</source>
        <translation>上</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>下</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>玩家 %1</translation>
    </message>
    <message>
        <source>Press the key for “%1”, or Escape to leave it.</source>
        <translation>请按下“%1”的新按键，按 Esc 取消。</translation>
    </message>
    <message>
        <source>That key has a job of its own. Press another.</source>
        <translation>这个键另有用途，请换一个。</translation>
    </message>
    <message>
        <source>%1 is taken by “%2”. Press another key.</source>
        <translation>%1 已用于“%2”，请换一个键。</translation>
    </message>
    <message>
        <source>Choose a key to change it. Playing alone, you have the keys of players 1 and 2.</source>
        <translation>点一个按键即可更改。单人游戏时，玩家 1 和玩家 2 的按键都能用。</translation>
    </message>
</context>
<context>
    <name>KindTile</name>
    <message>
        <source>Your best on %1: %2</source>
        <translation>%1 最佳成绩：%2</translation>
    </message>
</context>
<context>
    <name>Launcher</name>
    <message>
        <source>Building the board…</source>
        <translation>正在生成场地…</translation>
    </message>
    <message>
        <source>Pasted</source>
        <translation>粘贴的迷宫</translation>
    </message>
    <message>
        <source>There is no game code or maze there. A code looks like maze-15x22-48213.</source>
        <translation>没找到游戏代码或迷宫。游戏代码形如 maze-15x22-48213。</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>正在打开…</translation>
    </message>
</context>
<context>
    <name>LevelButton</name>
    <message>
        <source>Solve an earlier level to open this one</source>
        <translation>通过前面的关卡即可解锁</translation>
    </message>
</context>
<context>
    <name>LevelDesign</name>
    <message>
        <source>Heart</source>
        <translation>爱心</translation>
    </message>
    <message>
        <source>Smile</source>
        <translation>笑脸</translation>
    </message>
    <message>
        <source>Two Rooms</source>
        <translation>两间房</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>小鱼</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>月牙</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>兔子</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>钥匙</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>蝴蝶</translation>
    </message>
    <message>
        <source>Toadstool</source>
        <translation>毒蘑菇</translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation>船锚</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>幽灵</translation>
    </message>
    <message>
        <source>Cottage</source>
        <translation>小屋</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>猫咪</translation>
    </message>
    <message>
        <source>Cactus</source>
        <translation>仙人掌</translation>
    </message>
    <message>
        <source>Snail</source>
        <translation>蜗牛</translation>
    </message>
    <message>
        <source>Castle</source>
        <translation>城堡</translation>
    </message>
    <message>
        <source>Robot</source>
        <translation>机器人</translation>
    </message>
    <message>
        <source>Skull</source>
        <translation>骷髅</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <translation>沙漏</translation>
    </message>
    <message>
        <source>Meander</source>
        <translation>回纹</translation>
    </message>
    <message>
        <source>Crown</source>
        <translation>王冠</translation>
    </message>
    <message>
        <source>Umbrella</source>
        <translation>雨伞</translation>
    </message>
</context>
<context>
    <name>LookForm</name>
    <message>
        <source>&amp;Wall width:</source>
        <translation>墙宽(&amp;W)：</translation>
    </message>
    <message>
        <source>% of a cell</source>
        <translation>%（占格宽）</translation>
    </message>
    <message>
        <source>&amp;Cell size:</source>
        <translation>格子大小(&amp;C)：</translation>
    </message>
    <message>
        <source> pixels</source>
        <translation> 像素</translation>
    </message>
    <message>
        <source>Fit to window</source>
        <translation>适应窗口</translation>
    </message>
    <message>
        <source>W&amp;alls:</source>
        <translation>墙壁(&amp;A)：</translation>
    </message>
    <message>
        <source>&amp;Floor:</source>
        <translation>地面(&amp;F)：</translation>
    </message>
    <message>
        <source>&amp;Ball:</source>
        <translation>小球(&amp;B)：</translation>
    </message>
    <message>
        <source>&amp;Snake:</source>
        <translation>贪吃蛇(&amp;S)：</translation>
    </message>
    <message>
        <source>F&amp;ood:</source>
        <translation>食物(&amp;O)：</translation>
    </message>
    <message>
        <source>&amp;Theme:</source>
        <translation>主题(&amp;T)：</translation>
    </message>
    <message>
        <source>System</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>语言(&amp;L)：</translation>
    </message>
    <message>
        <source>&amp;Reduce motion</source>
        <translation>减少动态效果(&amp;R)</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>高对比度</translation>
    </message>
    <message>
        <source>My own colours</source>
        <translation>自定义配色</translation>
    </message>
    <message>
        <source>Worl&amp;d:</source>
        <translation>世界(&amp;D)：</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>Your game cannot be stored. You can play on.</source>
        <translation>游戏无法保存，不过还能接着玩。</translation>
    </message>
    <message>
        <source>The file of your preferences cannot be read.</source>
        <translation>无法读取首选项文件。</translation>
    </message>
    <message>
        <source>Sound off</source>
        <translation>已静音</translation>
    </message>
    <message>
        <source>Sound on</source>
        <translation>声音已开启</translation>
    </message>
</context>
<context>
    <name>MazeAids</name>
    <message>
        <source>Finding the way…</source>
        <translation>正在寻路…</translation>
    </message>
    <message>
        <source>Growing the maze…</source>
        <translation>正在生成迷宫…</translation>
    </message>
    <message>
        <source>With help, this game is unranked</source>
        <translation>用了提示，本局不计排名</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>接下来：%1</translation>
    </message>
    <message>
        <source>You have seen the maze with the clock stopped, so this game is unranked</source>
        <translation>计时暂停时看过迷宫，本局不计排名</translation>
    </message>
</context>
<context>
    <name>MazePresenter</name>
    <message>
        <source>This maze has no route from the start to the exit</source>
        <translation>这个迷宫走不到出口</translation>
    </message>
    <message>
        <source>You have had help in this maze, so it is unranked</source>
        <translation>这个迷宫用过提示，不计排名</translation>
    </message>
    <message>
        <source>Gems</source>
        <translation>宝石</translation>
    </message>
    <message>
        <source>Out of moves</source>
        <translation>步数已用完</translation>
    </message>
    <message>
        <source>New best time</source>
        <translation>新纪录！</translation>
    </message>
    <message>
        <source>Maze solved</source>
        <translation>走出迷宫啦！</translation>
    </message>
    <message>
        <source>the shortest route</source>
        <translation>正是最短路线</translation>
    </message>
    <message>
        <source>shortest is %L1</source>
        <translation>最短 %L1 步</translation>
    </message>
    <message>
        <source>Going for the nearest gem each time takes %1</source>
        <translation>每次都捡最近的宝石，要走 %1</translation>
    </message>
    <message>
        <source>Next maze</source>
        <translation>下一个迷宫</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>已通关</translation>
    </message>
    <message numerus="yes">
        <source>You avoided %1 of %n trap(s)</source>
        <translation>
            <numerusform>%n 个陷阱，你躲过了 %1 个</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The exit opens when you have every gem: %n more</source>
        <translation>
            <numerusform>集齐宝石才能打开出口：还差 %n 颗</numerusform>
        </translation>
    </message>
    <message>
        <source>Roll to the flag with %1. The shortest route is %2</source>
        <translation>用%1把小球滚到旗子处，最短只要 %2</translation>
    </message>
    <message>
        <source>Use %1 to collect every gem, then roll to the exit</source>
        <translation>用%1集齐宝石，再滚向出口</translation>
    </message>
    <message>
        <source>Hold %1 to follow a corridor to the flag</source>
        <translation>按住%1，沿着通道滚向旗子</translation>
    </message>
    <message>
        <source>Roll to the flag with %1 or %2</source>
        <translation>用%1或 %2 把小球滚到旗子处</translation>
    </message>
    <message>
        <source>Paused. Press %1 to carry on</source>
        <translation>已暂停。按%1继续</translation>
    </message>
    <message>
        <source>Your light shows the corridors around you. Roll to the flag with %1</source>
        <translation>灯光只照亮身边的路。用%1把小球滚到旗子</translation>
    </message>
    <message>
        <source>Corridors pass over and under each other. Hold %1 to follow one</source>
        <translation>通道上下交错。按住%1沿着一条走</translation>
    </message>
</context>
<context>
    <name>Minimap</name>
    <message>
        <source>Map</source>
        <translation>小地图</translation>
    </message>
</context>
<context>
    <name>NameField</name>
    <message>
        <source>Your name</source>
        <translation>你的名字</translation>
    </message>
</context>
<context>
    <name>Option</name>
    <message>
        <source>Backtracker</source>
        <translation>回溯法</translation>
    </message>
    <message>
        <source>Long winding corridors and few dead ends. A wrong turn costs dearly.</source>
        <translation>通道又长又绕，死胡同很少。走错一步就要绕远路。</translation>
    </message>
    <message>
        <source>Hunt and kill</source>
        <translation>搜寻法</translation>
    </message>
    <message>
        <source>Winding corridors, with a shorter way through.</source>
        <translation>通道曲折，但通关路线较短。</translation>
    </message>
    <message>
        <source>Growing tree</source>
        <translation>生长树</translation>
    </message>
    <message>
        <source>Branches fan out from one point, and the route is fairly direct.</source>
        <translation>分支从一点向外散开，路线比较直接。</translation>
    </message>
    <message>
        <source>Prim</source>
        <translation>普里姆</translation>
    </message>
    <message>
        <source>A thicket of short dead ends around a direct route.</source>
        <translation>路线直接，周围密布着短小的死胡同。</translation>
    </message>
    <message>
        <source>Kruskal</source>
        <translation>克鲁斯卡尔</translation>
    </message>
    <message>
        <source>Even all over, with many short dead ends.</source>
        <translation>处处均匀，有许多短小的死胡同。</translation>
    </message>
    <message>
        <source>Wilson</source>
        <translation>威尔逊</translation>
    </message>
    <message>
        <source>Every possible maze is equally likely, so there is no pattern to learn.</source>
        <translation>每种迷宫出现的机会都一样，毫无规律可循。</translation>
    </message>
    <message>
        <source>Eller</source>
        <translation>埃勒</translation>
    </message>
    <message>
        <source>Woven a row at a time, with a slight grain across.</source>
        <translation>逐行编织而成，略带横向纹理。</translation>
    </message>
    <message>
        <source>Division</source>
        <translation>递归分割</translation>
    </message>
    <message>
        <source>Rooms within rooms: long walls with one door each.</source>
        <translation>房间套房间：每道长墙只有一扇门。</translation>
    </message>
    <message>
        <source>Sidewinder</source>
        <translation>响尾蛇</translation>
    </message>
    <message>
        <source>An open top row, and every way up leads to it. Easy from the bottom.</source>
        <translation>顶行完全畅通，向上总能到达。从下往上走很容易。</translation>
    </message>
    <message>
        <source>Binary tree</source>
        <translation>二叉树</translation>
    </message>
    <message>
        <source>A strong diagonal drift and two open sides. The easiest.</source>
        <translation>明显偏向对角线，两条边完全畅通。最简单。</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>迷宫</translation>
    </message>
    <message>
        <source>Snake</source>
        <translation>贪吃蛇</translation>
    </message>
    <message>
        <source>&amp;Rows:</source>
        <translation>行数(&amp;R)：</translation>
    </message>
    <message>
        <source>How many rows (default %1).</source>
        <translation>行数（默认 %1）。</translation>
    </message>
    <message>
        <source>&amp;Columns:</source>
        <translation>列数(&amp;C)：</translation>
    </message>
    <message>
        <source>How many columns (default %1).</source>
        <translation>列数（默认 %1）。</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>普通</translation>
    </message>
    <message>
        <source>Labyrinth</source>
        <translation>迷阵</translation>
    </message>
    <message>
        <source>Journey</source>
        <translation>旅程</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>对战</translation>
    </message>
    <message>
        <source>M&amp;ode:</source>
        <translation>模式(&amp;O)：</translation>
    </message>
    <message>
        <source>In a &amp;labyrinth</source>
        <translation>在迷阵中(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Algorithm:</source>
        <translation>算法(&amp;A)：</translation>
    </message>
    <message>
        <source>One of %1 (default: the first).</source>
        <translation>可选 %1（默认：第一个）。</translation>
    </message>
    <message>
        <source>&amp;Loops:</source>
        <translation>环路(&amp;L)：</translation>
    </message>
    <message>
        <source>% of dead ends</source>
        <translation>%（占死胡同）</translation>
    </message>
    <message numerus="yes">
        <source>%n% loops</source>
        <translation>
            <numerusform>%n% 环路</numerusform>
        </translation>
    </message>
    <message>
        <source>The share of dead ends to open up (default %1).</source>
        <translation>打通的死胡同所占比例（默认 %1）。</translation>
    </message>
    <message>
        <source>&amp;Fog: see only along corridors</source>
        <translation>迷雾：只能看见眼前的通道(&amp;F)</translation>
    </message>
    <message>
        <source>fog</source>
        <translation>迷雾</translation>
    </message>
    <message>
        <source>Play in fog, seeing only along corridors.</source>
        <translation>在迷雾中玩，只能看见眼前的通道。</translation>
    </message>
    <message>
        <source>&amp;Gems:</source>
        <translation>宝石(&amp;G)：</translation>
    </message>
    <message>
        <source> to collect</source>
        <translation> 颗</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message numerus="yes">
        <source>%n gem(s)</source>
        <translation>
            <numerusform>%n 颗宝石</numerusform>
        </translation>
    </message>
    <message>
        <source>How many gems to collect (default %1).</source>
        <translation>要收集的宝石数量（默认 %1）。</translation>
    </message>
    <message>
        <source>Snake sp&amp;eed:</source>
        <translation>蛇的速度(&amp;E)：</translation>
    </message>
    <message>
        <source> ms a step</source>
        <translation> 毫秒/步</translation>
    </message>
    <message numerus="yes">
        <source>%n ms a step</source>
        <translation>
            <numerusform>每步 %n 毫秒</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Points to win:</source>
        <translation>获胜分数(&amp;P)：</translation>
    </message>
    <message>
        <source>Fill the board</source>
        <translation>填满场地</translation>
    </message>
    <message numerus="yes">
        <source>%n to win</source>
        <translation>
            <numerusform>%n 分获胜</numerusform>
        </translation>
    </message>
    <message>
        <source>fill the board</source>
        <translation>填满场地</translation>
    </message>
    <message>
        <source>Edges &amp;wrap round</source>
        <translation>边界相通(&amp;W)</translation>
    </message>
    <message>
        <source>open edges</source>
        <translation>边界相通</translation>
    </message>
    <message>
        <source>&amp;Foods at once:</source>
        <translation>食物数量(&amp;F)：</translation>
    </message>
    <message numerus="yes">
        <source>%n food(s)</source>
        <translation>
            <numerusform>%n 份食物</numerusform>
        </translation>
    </message>
    <message>
        <source>Speed rises with len&amp;gth</source>
        <translation>越长越快(&amp;G)</translation>
    </message>
    <message>
        <source>rising speed</source>
        <translation>越长越快</translation>
    </message>
    <message>
        <source>&amp;Bonuses</source>
        <translation>道具(&amp;B)</translation>
    </message>
    <message>
        <source>bonuses</source>
        <translation>道具</translation>
    </message>
    <message>
        <source>Rela&amp;xed: a blocked snake waits (unranked)</source>
        <translation>休闲：被挡住就停下等你（不计排名）(&amp;X)</translation>
    </message>
    <message>
        <source>Relaxed</source>
        <translation>休闲</translation>
    </message>
    <message>
        <source>P&amp;eople:</source>
        <translation>玩家人数(&amp;E)：</translation>
    </message>
    <message>
        <source>&amp;Computer rivals:</source>
        <translation>电脑对手(&amp;C)：</translation>
    </message>
    <message>
        <source>Gentle</source>
        <translation>温和</translation>
    </message>
    <message>
        <source>Keen</source>
        <translation>机灵</translation>
    </message>
    <message>
        <source>Fierce</source>
        <translation>凶猛</translation>
    </message>
    <message>
        <source>Their &amp;strength:</source>
        <translation>对手水平(&amp;S)：</translation>
    </message>
    <message>
        <source>&amp;Rounds to win:</source>
        <translation>获胜所需回合(&amp;R)：</translation>
    </message>
    <message>
        <source>Squares</source>
        <translation>方格</translation>
    </message>
    <message>
        <source>Hexagons</source>
        <translation>六边形</translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation>三角形</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>圆形</translation>
    </message>
    <message>
        <source>Weave</source>
        <translation>立交桥</translation>
    </message>
    <message>
        <source>&amp;Tiling:</source>
        <translation>格子形状(&amp;T)：</translation>
    </message>
    <message>
        <source>The shape of the cells: one of %1 (default: the first).</source>
        <translation>格子的形状：%1 之一（默认为第一个）。</translation>
    </message>
    <message>
        <source>Tricky</source>
        <translation>狡猾</translation>
    </message>
    <message>
        <source>Fiendish</source>
        <translation>刁钻</translation>
    </message>
    <message>
        <source>C&amp;unning:</source>
        <translation>迷惑度(&amp;U)：</translation>
    </message>
    <message>
        <source>How hard it tries to lead you astray: one of %1 (default: the first).</source>
        <translation>迷宫有多会把人引入歧途：%1 之一（默认为第一个）。</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>钥匙</translation>
    </message>
    <message>
        <source>A key opens the door of its colour and shape</source>
        <translation>钥匙能打开同色同形的门</translation>
    </message>
    <message>
        <source>Fetch the key of a door’s shape before you pass it</source>
        <translation>先拿到同样形状的钥匙，才能开门</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>箭头</translation>
    </message>
    <message>
        <source>An arrow lets you pass only the way that it points</source>
        <translation>有箭头的地方只能顺着走</translation>
    </message>
    <message>
        <source>Portals</source>
        <translation>传送门</translation>
    </message>
    <message>
        <source>A portal takes you to its twin</source>
        <translation>传送门两两成对，这边进，那边出</translation>
    </message>
    <message>
        <source>A portal takes you to the other one of its shape</source>
        <translation>传送门通往同样形状的另一扇</translation>
    </message>
    <message>
        <source>Ice</source>
        <translation>冰面</translation>
    </message>
    <message>
        <source>On ice you slide until something stops you</source>
        <translation>踏上冰面会一直滑，直到被挡住</translation>
    </message>
    <message>
        <source>Minotaur</source>
        <translation>牛头怪</translation>
    </message>
    <message>
        <source>He takes two steps for each of yours, sideways first</source>
        <translation>你走一步，他走两步，而且先横着走</translation>
    </message>
    <message>
        <source>Go into a portal and come out of its twin</source>
        <translation>传送门两两成对，这边进，那边出</translation>
    </message>
    <message>
        <source>Portals link up</source>
        <translation>传送门互通</translation>
    </message>
    <message>
        <source>Poison</source>
        <translation>毒蘑菇</translation>
    </message>
    <message>
        <source>Deadly toadstools spring up round the food</source>
        <translation>食物旁会冒出毒蘑菇，一口致命</translation>
    </message>
    <message>
        <source>Toadstools kill</source>
        <translation>蘑菇有毒</translation>
    </message>
    <message>
        <source>Runaway food</source>
        <translation>食物逃跑</translation>
    </message>
    <message>
        <source>The food flies off, but you are faster</source>
        <translation>食物会逃跑，不过你更快</translation>
    </message>
    <message>
        <source>Food flees</source>
        <translation>食物会逃跑</translation>
    </message>
    <message>
        <source>Growing wall</source>
        <translation>越吃墙越长</translation>
    </message>
    <message>
        <source>Every meal adds a brick to the wall</source>
        <translation>每吃一口，墙就多一块砖</translation>
    </message>
    <message>
        <source>Walls grow</source>
        <translation>墙会变长</translation>
    </message>
</context>
<context>
    <name>PagePreview</name>
    <message>
        <source>Previous</source>
        <translation>上一页</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一页</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>第 %1 页，共 %2 页</translation>
    </message>
</context>
<context>
    <name>Pages</name>
    <message>
        <source>Stars</source>
        <translation>星星</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>连胜</translation>
    </message>
    <message>
        <source>Reading the games…</source>
        <translation>正在读取对局…</translation>
    </message>
</context>
<context>
    <name>PaperCommands</name>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation>PDF 文档 (*.pdf)</translation>
    </message>
    <message>
        <source>SVG drawing (*.svg)</source>
        <translation>SVG 图形 (*.svg)</translation>
    </message>
    <message>
        <source>PNG picture (*.png)</source>
        <translation>PNG 图片 (*.png)</translation>
    </message>
    <message>
        <source>Text (*.txt)</source>
        <translation>文本 (*.txt)</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>Drawing…</source>
        <translation>正在绘制…</translation>
    </message>
    <message>
        <source>Copied a picture of the maze</source>
        <translation>已复制迷宫图片</translation>
    </message>
    <message>
        <source>Text of blocks (*.maze)</source>
        <translation>方块文本 (*.maze)</translation>
    </message>
    <message>
        <source>Table of 0 and 1 (*.csv)</source>
        <translation>0 和 1 的表格 (*.csv)</translation>
    </message>
</context>
<context>
    <name>PauseSign</name>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
</context>
<context>
    <name>PictureDialog</name>
    <message>
        <source>Maze from a Picture</source>
        <translation>图片中的迷宫</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>开始(&amp;P)</translation>
    </message>
    <message>
        <source>Show the &amp;Way</source>
        <translation>显示路线(&amp;W)</translation>
    </message>
    <message>
        <source>P&amp;rint…</source>
        <translation>打印(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Uncrop</source>
        <translation>取消裁剪(&amp;U)</translation>
    </message>
    <message>
        <source>Reading the picture…</source>
        <translation>正在读取图片…</translation>
    </message>
    <message>
        <source>The picture has not been read.</source>
        <translation>图片尚未读取。</translation>
    </message>
    <message>
        <source>Drag a box round one maze to try again.</source>
        <translation>框选其中一个迷宫，再试一次。</translation>
    </message>
    <message>
        <source>the way is %1</source>
        <translation>全程 %1</translation>
    </message>
    <message>
        <source>no way joins these ends</source>
        <translation>起点和终点之间没有路</translation>
    </message>
    <message>
        <source>Drag the ball or the flag to move it, or drag a box to crop.</source>
        <translation>拖动小球或旗子可改位置，框选可裁剪。</translation>
    </message>
</context>
<context>
    <name>PictureView</name>
    <message>
        <source>The picture</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>The arrow keys move one end of the maze, and Space picks the other.</source>
        <translation>方向键移动迷宫的一端，空格键切换到另一端。</translation>
    </message>
</context>
<context>
    <name>PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation>首选项</translation>
    </message>
    <message>
        <source>&amp;Maze</source>
        <translation>迷宫(&amp;M)</translation>
    </message>
    <message>
        <source>S&amp;nake</source>
        <translation>贪吃蛇(&amp;N)</translation>
    </message>
    <message>
        <source>Loo&amp;k</source>
        <translation>外观(&amp;K)</translation>
    </message>
    <message>
        <source>New rules start a new game. The one in progress is kept under Unfinished Games.</source>
        <translation>更改规则会开始新游戏。当前这局会保留在“未完成的游戏”中。</translation>
    </message>
    <message>
        <source>Ke&amp;ys</source>
        <translation>按键(&amp;Y)</translation>
    </message>
    <message>
        <source>Dev&amp;ices</source>
        <translation>设备(&amp;I)</translation>
    </message>
</context>
<context>
    <name>Presenter</name>
    <message>
        <source>Time</source>
        <translation>用时</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>最佳</translation>
    </message>
    <message>
        <source>Race the ghost. Press %1 to start</source>
        <translation>和幽灵比一比！按%1开始</translation>
    </message>
    <message>
        <source>%L1 s</source>
        <translation>%L1 秒</translation>
    </message>
    <message>
        <source>Level with your ghost</source>
        <translation>和幽灵打成平手</translation>
    </message>
    <message>
        <source>%1 ahead of your ghost</source>
        <translation>领先幽灵 %1</translation>
    </message>
    <message>
        <source>%1 behind your ghost</source>
        <translation>落后幽灵 %1</translation>
    </message>
</context>
<context>
    <name>Preset</name>
    <message>
        <source>Easy</source>
        <translation>简单</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>中等</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>困难</translation>
    </message>
    <message>
        <source>Huge</source>
        <translation>巨大</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>速战</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>经典</translation>
    </message>
</context>
<context>
    <name>Preview</name>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
</context>
<context>
    <name>PuzzlePresenter</name>
    <message>
        <source>Par</source>
        <translation>最少步数</translation>
    </message>
    <message>
        <source>Perfect!</source>
        <translation>完美！</translation>
    </message>
    <message>
        <source>Level %1 solved</source>
        <translation>第 %1 关通关！</translation>
    </message>
    <message>
        <source>Your fewest moves yet</source>
        <translation>新纪录！</translation>
    </message>
    <message>
        <source>Puzzle solved</source>
        <translation>谜题解开啦！</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>下一关</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>下一题</translation>
    </message>
    <message>
        <source>Caught! Press %1 to undo</source>
        <translation>被抓住了！按 %1 撤销</translation>
    </message>
    <message>
        <source>There is no way to the flag from here. Press %1 to undo</source>
        <translation>这下走不到旗子了。按 %1 撤销</translation>
    </message>
    <message>
        <source>This door needs the round key</source>
        <translation>这扇门需要圆形钥匙</translation>
    </message>
    <message>
        <source>This door needs the square key</source>
        <translation>这扇门需要方形钥匙</translation>
    </message>
    <message>
        <source>This door needs the triangle key</source>
        <translation>这扇门需要三角形钥匙</translation>
    </message>
    <message>
        <source>This door needs the star key</source>
        <translation>这扇门需要星形钥匙</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>关卡</translation>
    </message>
</context>
<context>
    <name>Refusal</name>
    <message>
        <source>The seed is empty. Give a number or a word.</source>
        <translation>种子为空。请输入数字或词语。</translation>
    </message>
    <message>
        <source>A seed has at most %1 characters.</source>
        <translation>种子最多 %1 个字符。</translation>
    </message>
    <message>
        <source>A seed that is a number is at most %1.</source>
        <translation>数字种子最大为 %1。</translation>
    </message>
    <message>
        <source>The game code has an unknown part, “%1”. A newer Meander may know it.</source>
        <translation>游戏代码中有无法识别的部分“%1”。新版 Meander 也许能识别。</translation>
    </message>
    <message>
        <source>“%1” is not a game code. One looks like maze-15x22-48213.</source>
        <translation>“%1”不是游戏代码。游戏代码形如 maze-15x22-48213。</translation>
    </message>
    <message>
        <source>The log of moves is damaged.</source>
        <translation>操作记录已损坏。</translation>
    </message>
    <message>
        <source>The log holds a move that cannot be made in this game.</source>
        <translation>记录中有一步在这局游戏里无法走出。</translation>
    </message>
    <message>
        <source>“%1” takes a whole number from %2 to %3, not “%4”.</source>
        <translation>“%1”应为 %2 到 %3 的整数，而不是“%4”。</translation>
    </message>
    <message>
        <source>“%1” is one of %2, not “%3”.</source>
        <translation>“%1”应为 %2 之一，而不是“%3”。</translation>
    </message>
    <message>
        <source>A Snake board has %1 to %2 cells a side.</source>
        <translation>贪吃蛇场地每边为 %1 到 %2 格。</translation>
    </message>
    <message>
        <source>The game is longer than the limit of 20 million steps.</source>
        <translation>这局游戏超过了两千万步的上限。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>无法读取 %1：%2</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MB.</source>
        <translation>文件超过了 %1 MB 的上限。</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>无法写入 %1：%2</translation>
    </message>
    <message>
        <source>The value of “%1” is missing or damaged.</source>
        <translation>“%1”的值缺失或已损坏。</translation>
    </message>
    <message>
        <source>The game uses an unknown option, “%1”. A newer Meander may know it.</source>
        <translation>这局游戏使用了无法识别的选项“%1”。新版 Meander 也许能识别。</translation>
    </message>
    <message>
        <source>This is not a Meander game, or it is damaged (%1 at byte %2).</source>
        <translation>这不是 Meander 游戏，或文件已损坏（第 %2 字节：%1）。</translation>
    </message>
    <message>
        <source>This is not a Meander game.</source>
        <translation>这不是 Meander 游戏。</translation>
    </message>
    <message>
        <source>This game was saved by a newer Meander. Update to open it.</source>
        <translation>这局游戏由更新版本的 Meander 保存。请升级后再打开。</translation>
    </message>
    <message>
        <source>A stored game cannot be read. It has been left as it is.</source>
        <translation>有一局已保存的游戏无法读取，文件保持原样。</translation>
    </message>
    <message>
        <source>Cannot write the preferences to %1.</source>
        <translation>无法将首选项写入 %1。</translation>
    </message>
    <message>
        <source>Versus takes 2 to %1 snakes.</source>
        <translation>对战需要 2 到 %1 条蛇。</translation>
    </message>
    <message>
        <source>The drawing of the maze is damaged.</source>
        <translation>迷宫图形已损坏。</translation>
    </message>
    <message>
        <source>The start and the exit are the same cell.</source>
        <translation>起点和出口是同一格。</translation>
    </message>
    <message>
        <source>A second maze starts here. A file can hold only one.</source>
        <translation>从这里起是第二个迷宫。一个文件只能有一个迷宫。</translation>
    </message>
    <message>
        <source>There are two kinds of wall, and one may be meant as something else.</source>
        <translation>出现了两种墙，其中一种可能另有含义。</translation>
    </message>
    <message>
        <source>This row has %1 cells, and the longest has %2.</source>
        <translation>这一行有 %1 格，而最长的一行有 %2 格。</translation>
    </message>
    <message>
        <source>This is no maze: it has no walls.</source>
        <translation>这不是迷宫：没有墙。</translation>
    </message>
    <message>
        <source>The post in column %1 is out of line with the others.</source>
        <translation>第 %1 列的柱子与其他柱子没有对齐。</translation>
    </message>
    <message>
        <source>The wall in column %1 is out of line with the posts.</source>
        <translation>第 %1 列的墙与柱子没有对齐。</translation>
    </message>
    <message>
        <source>The maze&apos;s top or bottom wall is missing or damaged here.</source>
        <translation>迷宫的顶墙或底墙在此处缺失或损坏。</translation>
    </message>
    <message>
        <source>“%1” is a second start; line %2 has the first.</source>
        <translation>“%1”是第二个起点；第一个在第 %2 行。</translation>
    </message>
    <message>
        <source>“P” needs exactly one “.” as its goal, and there are %1.</source>
        <translation>“P”需要恰好一个“.”作为终点，但这里有 %1 个。</translation>
    </message>
    <message>
        <source>A maze has at most %1 goals.</source>
        <translation>一个迷宫最多有 %1 个终点。</translation>
    </message>
    <message>
        <source>“%1” does not go with the start “%2”. Use S with G, E or F, or A with B.</source>
        <translation>“%1”与起点“%2”不配对。请用 S 配 G、E 或 F，或用 A 配 B。</translation>
    </message>
    <message>
        <source>This is no maze: it has no room for a start and an exit.</source>
        <translation>这不是迷宫：没有地方放起点和出口。</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>A maze has %1 to %2 cells a side, and this has %3 × %4.</source>
        <translation>迷宫每边为 %1 到 %2 格，而这个是 %3 × %4。</translation>
    </message>
    <message>
        <source>The line is too long: a maze has at most %1 cells a side.</source>
        <translation>这一行太长：迷宫每边最多 %1 格。</translation>
    </message>
    <message>
        <source>“%1” in column %2 is not part of a maze.</source>
        <translation>第 %2 列的“%1”不是迷宫的一部分。</translation>
    </message>
    <message>
        <source>This is no maze: it is empty.</source>
        <translation>这不是迷宫：内容为空。</translation>
    </message>
    <message>
        <source>This is no maze. Expected line art such as +---+, a grid of # or of 0 and 1, or a picture.</source>
        <translation>这不是迷宫。应为 +---+ 之类的线条图、由 # 或 0 和 1 组成的网格，或一张图片。</translation>
    </message>
    <message>
        <source>The shape has no dark part that is large enough for a maze.</source>
        <translation>这个形状没有足够大的深色部分来做迷宫。</translation>
    </message>
    <message>
        <source>A picture holds one maze. For more, use .pdf or .txt.</source>
        <translation>一张图片只能放一个迷宫。多个迷宫请用 .pdf 或 .txt。</translation>
    </message>
    <message>
        <source>A maze of %1 × %2 is too large for a picture. The most that fits is %3 × %3.</source>
        <translation>%1 × %2 的迷宫太大，图片放不下。最大可放 %3 × %3。</translation>
    </message>
    <message>
        <source>The picture cannot be read: %1</source>
        <translation>无法读取图片：%1</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>内存不足。</translation>
    </message>
    <message>
        <source>This is a device, not a file of at most %1 MB.</source>
        <translation>这是一个设备，而不是不超过 %1 MB 的文件。</translation>
    </message>
    <message>
        <source>Cannot delete %1: %2</source>
        <translation>无法删除 %1：%2</translation>
    </message>
    <message>
        <source>That game is open in another window.</source>
        <translation>这一局已在另一个窗口中打开。</translation>
    </message>
    <message>
        <source>The file holds bytes that are not text.</source>
        <translation>文件中含有非文本字节。</translation>
    </message>
    <message>
        <source>There is a mistake, such as a missing comma, near line %1.</source>
        <translation>第 %1 行附近有错误，例如缺少逗号。</translation>
    </message>
    <message>
        <source>The file is not a JSON object.</source>
        <translation>文件内容不是 JSON 对象。</translation>
    </message>
    <message>
        <source>The file is kept as %1.</source>
        <translation>该文件已保留为 %1。</translation>
    </message>
    <message>
        <source>A line of the maze is missing above this one.</source>
        <translation>这一行的上方缺少迷宫的一行。</translation>
    </message>
    <message>
        <source>“*” could be a wall or a drawn route here. Write walls as “#” and floor as “.”.</source>
        <translation>这里的“*”可能是墙，也可能是画出的路线。请用“#”表示墙，用“.”表示地面。</translation>
    </message>
    <message>
        <source>The game code has no seed: “%1” is one of its rules. Add the seed after a dash.</source>
        <translation>游戏代码缺少种子：“%1”是其中的一条规则。请在后面加上连字符和种子。</translation>
    </message>
    <message>
        <source>It is not clear where the seed ends in “%1”. Put a space after the game code.</source>
        <translation>无法确定“%1”中的种子在哪里结束。请在游戏代码后加一个空格。</translation>
    </message>
    <message>
        <source>There are several mazes here. Meander opened the first.</source>
        <translation>这里有多个迷宫，Meander 打开了第一个。</translation>
    </message>
    <message>
        <source>The picture has more than one colour of wall or floor, and Meander cannot tell what the others mean.</source>
        <translation>图片中的墙或地面不止一种颜色，Meander 无法判断其他颜色的含义。</translation>
    </message>
    <message>
        <source>A maze that is not on squares has at most %1 cells a side.</source>
        <translation>非方格迷宫每边最多 %1 格。</translation>
    </message>
    <message>
        <source>A tricky or fiendish maze has at most %1 cells, as in 200 × 200.</source>
        <translation>狡猾或刁钻的迷宫最多 %1 格，例如 200 × 200。</translation>
    </message>
    <message>
        <source>“%1” works row by row, so it needs squares.</source>
        <translation>“%1”是逐行生成的，只能用于方格。</translation>
    </message>
    <message>
        <source>Only a maze on squares can be written as text. Use a PDF, SVG or PNG file, or JSON.</source>
        <translation>只有方格迷宫能写成文本。请改用 PDF、SVG、PNG 文件或 JSON。</translation>
    </message>
    <message>
        <source>The corridors in this picture are too fine or too uneven to follow.</source>
        <translation>这张图片中的通道太细或太不均匀，无法描摹。</translation>
    </message>
    <message>
        <source>The picture shows several mazes. Crop it to one.</source>
        <translation>图片中有多个迷宫。请裁剪到只剩一个。</translation>
    </message>
    <message>
        <source>The corridors do not join up: they cross over one another, or the picture is blurred or shows no maze.</source>
        <translation>通道连不起来：它们相互跨越，或者图片模糊，或者图中没有迷宫。</translation>
    </message>
    <message>
        <source>The picture is blank.</source>
        <translation>图片是空白的。</translation>
    </message>
    <message>
        <source>The picture has too many parts to draw.</source>
        <translation>图片的组成部分太多，无法绘制。</translation>
    </message>
    <message>
        <source>No corridor in the picture joins the two ends.</source>
        <translation>图片中没有通道连接起点和终点。</translation>
    </message>
    <message>
        <source>The picture is cut into parts, and shows no start or goal.</source>
        <translation>图片被分成了几块，也看不出起点或终点。</translation>
    </message>
    <message>
        <source>A wall in the picture is faint or broken, so the way is in doubt.</source>
        <translation>图片中有一面墙太淡或断开，无法确定路线。</translation>
    </message>
    <message>
        <source>The start and the goal are at the same place in the picture.</source>
        <translation>起点和终点在图片中的同一位置。</translation>
    </message>
    <message>
        <source>The picture shows no maze: it has no corridors between walls.</source>
        <translation>图片中没有迷宫：看不到墙与墙之间的通道。</translation>
    </message>
    <message>
        <source>The picture shows no whole maze: the outer wall is open in too many places.</source>
        <translation>图片中没有完整的迷宫：外墙的缺口太多。</translation>
    </message>
    <message>
        <source>The picture is too fine or too noisy to make out any corridors.</source>
        <translation>图片太细密或噪点太多，看不出通道。</translation>
    </message>
    <message>
        <source>A picture has at most %1 pixels a side and %2 megapixels, and this has %3 × %4.</source>
        <translation>图片每边最多 %1 像素、总共最多 %2 百万像素，而这张是 %3 × %4。</translation>
    </message>
    <message>
        <source>This Meander was built without Leptonica, which it needs for any picture that is not made of plain blocks.</source>
        <translation>这份 Meander 编译时没有包含 Leptonica，只能读取由纯色方块组成的图片。</translation>
    </message>
    <message>
        <source>The picture is not made of dark blocks on light, all of one size.</source>
        <translation>图片不是由浅色背景上大小一致的深色方块组成的。</translation>
    </message>
    <message>
        <source>The list ends here without its closing bracket.</source>
        <translation>列表在这里结束，但缺少右括号。</translation>
    </message>
    <message>
        <source>An end is given by its position here. Remove that, and mark the ends in the list with S and G.</source>
        <translation>这里用坐标给出了起点或终点。请删去它，并在列表中用 S 和 G 标出起点和终点。</translation>
    </message>
    <message>
        <source>“1” could be wall or floor here. Write walls as 1, and mark the ends with S and G.</source>
        <translation>这里的“1”可能是墙，也可能是通道。请用 1 表示墙，并用 S 和 G 标出起点和终点。</translation>
    </message>
    <message>
        <source>It is unclear whether there is a wall in column %1.</source>
        <translation>无法确定第 %1 列是否有墙。</translation>
    </message>
    <message>
        <source>The maze&apos;s side wall is missing here.</source>
        <translation>迷宫的侧墙在这里缺失。</translation>
    </message>
    <message>
        <source>The walls from here on do not make rows and columns of equal cells. A line may be missing or shifted.</source>
        <translation>从这里开始的墙无法分成大小相同的格子。可能有一行缺失或错位。</translation>
    </message>
    <message>
        <source>The header gives %1 × %2, and the grid is %3 × %4.</source>
        <translation>开头标明的大小是 %1 × %2，而网格是 %3 × %4。</translation>
    </message>
    <message>
        <source>The board has no room for those pieces. Make it larger.</source>
        <translation>场地放不下这些机关，请把它调大。</translation>
    </message>
    <message>
        <source>A puzzle has no gems.</source>
        <translation>谜题里不能有宝石。</translation>
    </message>
    <message>
        <source>“%1” goes with no other piece.</source>
        <translation>“%1”不能与其他机关同时使用。</translation>
    </message>
    <message>
        <source>“%1” needs squares.</source>
        <translation>“%1”只能用于方格。</translation>
    </message>
    <message>
        <source>A puzzle with “%1” has at least %2 cells a side, and at most %3 in all.</source>
        <translation>带“%1”的谜题每边至少 %2 格，总共最多 %3 格。</translation>
    </message>
    <message>
        <source>A puzzle with several kinds of piece has at most %1 cells.</source>
        <translation>带多种机关的谜题最多 %1 格。</translation>
    </message>
    <message>
        <source>Text cannot hold the pieces of a puzzle. Use a PDF, SVG or PNG file, or JSON.</source>
        <translation>文本无法表示谜题的机关。请使用 PDF、SVG、PNG 文件或 JSON。</translation>
    </message>
    <message>
        <source>The Minotaur moves, so he cannot go on paper.</source>
        <translation>牛头怪会走动，所以无法印在纸上。</translation>
    </message>
    <message>
        <source>A daily game has fixed rules, and a date as its seed.</source>
        <translation>每日挑战的规则固定，种子是日期。</translation>
    </message>
    <message>
        <source>No maze of that kind comes out at grade %1. Choose other grades, or mix in another kind.</source>
        <translation>这种迷宫做不出第 %1 级。请换别的等级，或混入其他种类。</translation>
    </message>
    <message>
        <source>With its walls as cells, a maze has at most %1 cells a side.</source>
        <translation>把墙也算作格子时，迷宫每边最多 %1 格。</translation>
    </message>
    <message>
        <source>A .csv file holds one maze, without its solution.</source>
        <translation>一个 .csv 文件只能存一个迷宫，且不含答案。</translation>
    </message>
    <message>
        <source>The file name must end in .pdf, .svg, .png, .txt, .maze or .csv.</source>
        <translation>文件名必须以 .pdf、.svg、.png、.txt、.maze 或 .csv 结尾。</translation>
    </message>
    <message>
        <source>All the values in this row are empty.</source>
        <translation>这一行的值全是空的。</translation>
    </message>
    <message>
        <source>One side of the outer wall is missing, and the values in its place are empty.</source>
        <translation>外墙缺了一边，那里的值都是空的。</translation>
    </message>
    <message>
        <source>One corridor in the picture crosses over another, as in a weave. Meander reads only flat mazes.</source>
        <translation>图片中有通道上下交叉，像立交桥迷宫那样。Meander 只能识别平面迷宫。</translation>
    </message>
</context>
<context>
    <name>ReplayDialog</name>
    <message>
        <source>Replay: %1</source>
        <translation>回放：%1</translation>
    </message>
</context>
<context>
    <name>Replays</name>
    <message>
        <source>Preparing the replay…</source>
        <translation>正在准备回放…</translation>
    </message>
    <message>
        <source>Reading the games…</source>
        <translation>正在读取对局…</translation>
    </message>
</context>
<context>
    <name>ResultChart</name>
    <message>
        <source>Your results over time</source>
        <translation>历次成绩</translation>
    </message>
    <message>
        <source>Play these rules again to see how you improve.</source>
        <translation>这套规则多玩几局，就能看到自己的进步。</translation>
    </message>
</context>
<context>
    <name>RulesForm</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>&amp;Size:</source>
        <translation>大小(&amp;S)：</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>自定义</translation>
    </message>
    <message>
        <source>&amp;Ball speed:</source>
        <translation>小球速度(&amp;B)：</translation>
    </message>
    <message>
        <source> cells a second</source>
        <translation> 格/秒</translation>
    </message>
    <message>
        <source>A key runs to the next &amp;junction</source>
        <translation>按一下就跑到下一个路口(&amp;J)</translation>
    </message>
    <message>
        <source>Puzzle:</source>
        <translation>谜题：</translation>
    </message>
    <message>
        <source>Twists:</source>
        <translation>特殊规则：</translation>
    </message>
</context>
<context>
    <name>ScoreModel</name>
    <message>
        <source>Rank</source>
        <translation>名次</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名字</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
</context>
<context>
    <name>Scoreboard</name>
    <message>
        <source>Rank %1 of %2 on %3</source>
        <translation>%3：第 %1 名（共 %2 名）</translation>
    </message>
    <message>
        <source>A finished game from a file is not ranked</source>
        <translation>从文件打开的已完成游戏不计排名</translation>
    </message>
    <message>
        <source>Outside the top ten on %1</source>
        <translation>%1：未进前十</translation>
    </message>
    <message>
        <source>This game is unranked</source>
        <translation>本局不计排名</translation>
    </message>
    <message>
        <source>This maze is unusually short, so it has a table of its own</source>
        <translation>这个迷宫的路线特别短，所以单独排名</translation>
    </message>
    <message>
        <source>This saved game has been finished before, and only its first finish ranks</source>
        <translation>这份存档通关过了，只有第一次计入排名</translation>
    </message>
    <message>
        <source>Your best on this seed keeps its place</source>
        <translation>你在这个种子上的最佳成绩仍在榜上</translation>
    </message>
    <message>
        <source>A daily game counts for the streak only on its own day</source>
        <translation>每日挑战要当天通关才计入连胜</translation>
    </message>
    <message>
        <source>This game could not be stored</source>
        <translation>本局未能保存</translation>
    </message>
    <message>
        <source>This game has been deleted</source>
        <translation>本局已删除</translation>
    </message>
</context>
<context>
    <name>ScoresDialog</name>
    <message>
        <source>High Scores</source>
        <translation>排行榜</translation>
    </message>
    <message>
        <source>Reading the scores…</source>
        <translation>正在读取成绩…</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>成绩</translation>
    </message>
    <message>
        <source>Score table</source>
        <translation>榜单</translation>
    </message>
    <message>
        <source>No scores yet. Solve a maze or feed the snake, and your best games will be here.</source>
        <translation>榜上还空着。走出一个迷宫，或者喂饱小蛇，来占个位置吧！</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>观看(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Race</source>
        <translation>挑战(&amp;R)</translation>
    </message>
    <message>
        <source>Re&amp;name…</source>
        <translation>改名(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>删除(&amp;D)…</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>改名</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>名字(&amp;N)：</translation>
    </message>
    <message>
        <source>&amp;Top Ten</source>
        <translation>前十名(&amp;T)</translation>
    </message>
    <message>
        <source>T&amp;otals</source>
        <translation>统计(&amp;O)</translation>
    </message>
    <message>
        <source>Reading the games…</source>
        <translation>正在读取对局…</translation>
    </message>
</context>
<context>
    <name>Sdl</name>
    <message>
        <source>Sound and gamepads need SDL 2, and this copy of Meander was built without it.</source>
        <translation>声音和手柄需要 SDL 2，而这份 Meander 编译时没有包含它。</translation>
    </message>
</context>
<context>
    <name>SeedDialog</name>
    <message>
        <source>New from Seed</source>
        <translation>按种子生成</translation>
    </message>
    <message>
        <source>&amp;Seed: a number or any word</source>
        <translation>种子：数字或任意词语(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>开始(&amp;P)</translation>
    </message>
    <message>
        <source>The same seed always gives the same game. Rules: %1</source>
        <translation>同一个种子总是生成同一局游戏。规则：%1</translation>
    </message>
</context>
<context>
    <name>Session</name>
    <message>
        <source>Autopilot</source>
        <translation>自动驾驶</translation>
    </message>
    <message>
        <source>Hand the snake to the autopilot? Your score will stay at %1.</source>
        <translation>要交给自动驾驶吗？你的成绩将定格在 %1。</translation>
    </message>
    <message>
        <source>Hand the snake to the autopilot? This game, with its %1, will be unranked.</source>
        <translation>要交给自动驾驶吗？本局已得 %1，之后将不计排名。</translation>
    </message>
    <message>
        <source>&amp;Use Autopilot</source>
        <translation>自动驾驶(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Keep Playing</source>
        <translation>我自己来(&amp;K)</translation>
    </message>
</context>
<context>
    <name>ShapeDialog</name>
    <message>
        <source>Shaped Maze</source>
        <translation>造型迷宫</translation>
    </message>
    <message>
        <source>&amp;Shape:</source>
        <translation>形状(&amp;S)：</translation>
    </message>
    <message>
        <source>&amp;Word:</source>
        <translation>文字(&amp;W)：</translation>
    </message>
    <message>
        <source>C&amp;hoose a Picture…</source>
        <translation>选择图片(&amp;H)…</translation>
    </message>
    <message>
        <source>&amp;Rows:</source>
        <translation>行数(&amp;R)：</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>开始(&amp;P)</translation>
    </message>
    <message>
        <source>A word</source>
        <translation>文字</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>爱心</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>星星</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>圆形</translation>
    </message>
    <message>
        <source>A picture</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>Reading the picture…</source>
        <translation>正在读取图片…</translation>
    </message>
    <message>
        <source>Type a word or a name.</source>
        <translation>请输入一个词或名字。</translation>
    </message>
    <message>
        <source>Choose a picture. Its dark part becomes the maze.</source>
        <translation>请选择一张图片，深色部分会变成迷宫。</translation>
    </message>
    <message>
        <source>Hi</source>
        <translation>好</translation>
    </message>
</context>
<context>
    <name>SheetChoices</name>
    <message>
        <source>Paste or type the names, one to a line.</source>
        <translation>粘贴或输入名字，每行一个。</translation>
    </message>
    <message>
        <source>Choose at least one kind of maze.</source>
        <translation>请至少选择一种迷宫。</translation>
    </message>
</context>
<context>
    <name>SnakePresenter</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Press one of your keys to start. %1</source>
        <translation>按自己的任一方向键开始。%1</translation>
    </message>
    <message>
        <source>Autopilot at %1×, unranked. %2 changes speed, %3 takes over</source>
        <translation>自动驾驶 %1×，不计排名。按 %2 变速，按 %3 接管</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>第 %1 回合</translation>
    </message>
    <message>
        <source>Level %1: eat %2</source>
        <translation>第 %1 关：吃 %2 个</translation>
    </message>
    <message>
        <source>%1 takes the round</source>
        <translation>%1 拿下本回合</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>平局</translation>
    </message>
    <message>
        <source>Last life</source>
        <translation>最后一条命！</translation>
    </message>
    <message>
        <source>%1 lives left</source>
        <translation>还剩 %1 条命</translation>
    </message>
    <message>
        <source>Level %1 cleared</source>
        <translation>第 %1 关通关！</translation>
    </message>
    <message>
        <source>Slowed down</source>
        <translation>减速中</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>胜场</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>回合</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>第 %1 关</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>生命</translation>
    </message>
    <message>
        <source>The autopilot made it</source>
        <translation>自动驾驶通关！</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>你赢了！</translation>
    </message>
    <message>
        <source>New best score</source>
        <translation>新纪录！</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>游戏结束</translation>
    </message>
    <message>
        <source>You reached level %1</source>
        <translation>闯到了第 %1 关</translation>
    </message>
    <message>
        <source>You hit the wall</source>
        <translation>撞墙了</translation>
    </message>
    <message>
        <source>You ran into yourself</source>
        <translation>咬到自己了</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 获胜！</translation>
    </message>
    <message numerus="yes">
        <source>%n round(s) won</source>
        <translation>
            <numerusform>赢了 %n 回合</numerusform>
        </translation>
    </message>
    <message>
        <source>New game</source>
        <translation>新游戏</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>胜利</translation>
    </message>
    <message>
        <source>%1. Steer to start</source>
        <translation>%1。按方向键开始</translation>
    </message>
    <message>
        <source>Click, swipe, or press %1 or %2 to start</source>
        <translation>点击、滑动，或按%1、%2 开始</translation>
    </message>
    <message>
        <source>Paused. Click or press Space to carry on</source>
        <translation>已暂停。点击或按空格键继续</translation>
    </message>
    <message>
        <source>Autopilot at %1×. Your score stands at %2</source>
        <translation>自动驾驶 %1×。你的成绩定格在 %2 分</translation>
    </message>
    <message>
        <source>You ate a toadstool</source>
        <translation>吃到毒蘑菇了</translation>
    </message>
    <message>
        <source>A blocked snake waits for you</source>
        <translation>蛇被挡住时会停下来等你</translation>
    </message>
    <message>
        <source>Go out at one edge to come in at the other</source>
        <translation>从一边出去，会从对面回来</translation>
    </message>
    <message>
        <source>A draw on points</source>
        <translation>得分相同，平局</translation>
    </message>
    <message>
        <source>%1 takes the round on points</source>
        <translation>%1 凭得分拿下本回合</translation>
    </message>
    <message>
        <source>Rounds won</source>
        <translation>获胜回合数</translation>
    </message>
    <message>
        <source>Your win stands</source>
        <translation>胜利依然有效</translation>
    </message>
</context>
<context>
    <name>SoundForm</name>
    <message>
        <source>Sound</source>
        <translation>声音</translation>
    </message>
    <message>
        <source>&amp;Volume:</source>
        <translation>音量(&amp;V)：</translation>
    </message>
    <message>
        <source>M&amp;ute</source>
        <translation>静音(&amp;U)</translation>
    </message>
    <message>
        <source>Gamepads</source>
        <translation>手柄</translation>
    </message>
    <message>
        <source>D-pad, stick</source>
        <translation>十字键、摇杆</translation>
    </message>
    <message>
        <source>Steer, or choose</source>
        <translation>移动或选择</translation>
    </message>
    <message>
        <source>Confirm, or wait a turn</source>
        <translation>确认，或原地等一步</translation>
    </message>
    <message>
        <source>Undo, or go back</source>
        <translation>撤销或返回</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重来</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>选择游戏</translation>
    </message>
</context>
<context>
    <name>Stage</name>
    <message>
        <source>Game board</source>
        <translation>游戏场地</translation>
    </message>
</context>
<context>
    <name>StatusLine</name>
    <message>
        <source>Row %1, column %2</source>
        <translation>第 %1 行，第 %2 列</translation>
    </message>
    <message>
        <source>Unranked</source>
        <translation>不计排名</translation>
    </message>
    <message>
        <source>Daily maze for %1</source>
        <translation>%1的每日迷宫</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>谜题</translation>
    </message>
    <message>
        <source>Daily Snake for %1</source>
        <translation>%1的每日贪吃蛇</translation>
    </message>
</context>
<context>
    <name>TotalsPage</name>
    <message>
        <source>Mazes solved</source>
        <translation>走出的迷宫</translation>
    </message>
    <message>
        <source>Puzzles solved</source>
        <translation>解开的谜题</translation>
    </message>
    <message>
        <source>Days played</source>
        <translation>游玩天数</translation>
    </message>
    <message>
        <source>Games of Snake</source>
        <translation>贪吃蛇局数</translation>
    </message>
    <message>
        <source>Snake points</source>
        <translation>贪吃蛇总分</translation>
    </message>
    <message>
        <source>Time played</source>
        <translation>游玩时间</translation>
    </message>
</context>
<context>
    <name>TransportBar</name>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>单步</translation>
    </message>
    <message>
        <source>Step (.)</source>
        <translation>单步（.）</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>进度</translation>
    </message>
</context>
<context>
    <name>TwistWording</name>
    <message>
        <source>Level %1, %2: eat %3</source>
        <translation>第 %1 关“%2”：吃 %3 个</translation>
    </message>
</context>
<context>
    <name>VersusDialog</name>
    <message>
        <source>&amp;Play</source>
        <translation>开始(&amp;P)</translation>
    </message>
</context>
<context>
    <name>WatchDialog</name>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln 步</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln 分</numerusform>
        </translation>
    </message>
    <message>
        <source>Anonymous</source>
        <translation>匿名</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>每日挑战</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>玩家 %1</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>Arcade</source>
        <translation>街机</translation>
    </message>
    <message>
        <source>seed %1</source>
        <translation>种子 %1</translation>
    </message>
    <message>
        <source>Traced</source>
        <translation>描摹</translation>
    </message>
    <message>
        <source>%1, level %2</source>
        <translation>%1 第 %2 关</translation>
    </message>
    <message>
        <source>Meander daily %1</source>
        <translation>Meander 每日迷宫 %1</translation>
    </message>
    <message>
        <source>with help</source>
        <translation>用了提示</translation>
    </message>
    <message>
        <source>wait</source>
        <translation>等待</translation>
    </message>
    <message numerus="yes">
        <source>Daily streak: %n day(s)</source>
        <translation>
            <numerusform>每日连胜：%n 天</numerusform>
        </translation>
    </message>
    <message>
        <source>par %1</source>
        <translation>最少 %1 步</translation>
    </message>
    <message>
        <source>%1 of 3 stars</source>
        <translation>%1 星（共 3 星）</translation>
    </message>
    <message>
        <source>Ember</source>
        <extracomment>The computer&apos;s snakes: orange, green, purple, grey and brown.</extracomment>
        <translation>小焰</translation>
    </message>
    <message>
        <source>Fern</source>
        <translation>小青</translation>
    </message>
    <message>
        <source>Plum</source>
        <translation>阿紫</translation>
    </message>
    <message>
        <source>Flint</source>
        <translation>石头</translation>
    </message>
    <message>
        <source>Dune</source>
        <translation>沙沙</translation>
    </message>
    <message>
        <source>labyrinths only</source>
        <translation>仅迷阵关卡</translation>
    </message>
    <message>
        <source>Meander daily Snake %1</source>
        <translation>Meander 每日贪吃蛇 %1</translation>
    </message>
</context>
<context>
    <name>Worksheet</name>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Drawing…</source>
        <translation>正在绘制…</translation>
    </message>
    <message>
        <source>A maze of %1 × %2 would be too fine to see on this page. The most that fits is %3 × %4.</source>
        <translation>%1 × %2 的迷宫在这种页面上太细，看不清。最大可放 %3 × %4。</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>%1: answers</source>
        <translation>%1：答案</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>姓名：</translation>
    </message>
    <message>
        <source>Maze %1</source>
        <translation>迷宫 %1</translation>
    </message>
    <message>
        <source>The printer cannot be used.</source>
        <translation>无法使用打印机。</translation>
    </message>
    <message>
        <source>Nothing was printed, as the last page is page %1.</source>
        <translation>没有打印任何内容，因为最后一页是第 %1 页。</translation>
    </message>
    <message>
        <source>Mazes</source>
        <translation>迷宫</translation>
    </message>
    <message>
        <source>Grade %1</source>
        <translation>第 %1 级</translation>
    </message>
    <message numerus="yes">
        <source>%n maze(s)</source>
        <translation>
            <numerusform>%n 个迷宫</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n maze(s), with answers</source>
        <translation>
            <numerusform>%n 个迷宫，附答案</numerusform>
        </translation>
    </message>
    <message>
        <source>The answers would be too fine to see. Put fewer on a page.</source>
        <translation>答案会细得看不清。请每页少放几个。</translation>
    </message>
    <message>
        <source>Lines that wide would fill the finest maze or answer. The most that fits is %1 mm.</source>
        <translation>线这么粗会填满最细的迷宫或答案。最多只能 %1 毫米。</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>打印(&amp;P)…</translation>
    </message>
</context>
<context>
    <name>WorksheetDialog</name>
    <message>
        <source>Worksheets</source>
        <translation>练习册</translation>
    </message>
    <message>
        <source>Pape&amp;r:</source>
        <translation>纸张(&amp;R)：</translation>
    </message>
    <message>
        <source>&amp;Title:</source>
        <translation>标题(&amp;T)：</translation>
    </message>
    <message>
        <source>A line for the &amp;name</source>
        <translation>姓名栏(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>打印(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Save as PDF…</source>
        <translation>保存为 PDF(&amp;S)…</translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation>PDF 文档 (*.pdf)</translation>
    </message>
    <message>
        <source>&amp;Level:</source>
        <translation>难度(&amp;L)：</translation>
    </message>
    <message>
        <source>Ages 3 to 5</source>
        <translation>3 到 5 岁</translation>
    </message>
    <message>
        <source>Ages 6 to 8</source>
        <translation>6 到 8 岁</translation>
    </message>
    <message>
        <source>Ages 9 to 11</source>
        <translation>9 到 11 岁</translation>
    </message>
    <message>
        <source>12 and over</source>
        <translation>12 岁及以上</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>自定义</translation>
    </message>
    <message>
        <source>Ro&amp;ws:</source>
        <translation>行数(&amp;W)：</translation>
    </message>
    <message>
        <source>C&amp;olumns:</source>
        <translation>列数(&amp;O)：</translation>
    </message>
    <message>
        <source>Ma&amp;zes</source>
        <translation>迷宫(&amp;Z)</translation>
    </message>
    <message>
        <source>Pag&amp;e</source>
        <translation>页面(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Book</source>
        <translation>装订(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Make:</source>
        <translation>制作(&amp;M)：</translation>
    </message>
    <message>
        <source>A set of mazes</source>
        <translation>一套迷宫</translation>
    </message>
    <message>
        <source>A maze for each name</source>
        <translation>每个名字一个迷宫</translation>
    </message>
    <message>
        <source>&amp;How many:</source>
        <translation>数量(&amp;H)：</translation>
    </message>
    <message>
        <source>One to a line</source>
        <translation>每行一个</translation>
    </message>
    <message>
        <source>&amp;Names:</source>
        <translation>名字(&amp;N)：</translation>
    </message>
    <message>
        <source>See&amp;d:</source>
        <translation>种子(&amp;D)：</translation>
    </message>
    <message>
        <source>By grade</source>
        <translation>按等级</translation>
    </message>
    <message>
        <source>By size</source>
        <translation>按大小</translation>
    </message>
    <message>
        <source>Kinds:</source>
        <translation>种类：</translation>
    </message>
    <message>
        <source>6 × 9 in</source>
        <translation>6 × 9 英寸</translation>
    </message>
    <message>
        <source>8 × 10 in</source>
        <translation>8 × 10 英寸</translation>
    </message>
    <message>
        <source>&amp;Width × height:</source>
        <translation>宽 × 高(&amp;W)：</translation>
    </message>
    <message>
        <source>&amp;Mazes per page:</source>
        <translation>每页迷宫数(&amp;M)：</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>箭头</translation>
    </message>
    <message>
        <source>Start and &amp;goal:</source>
        <translation>起点和终点(&amp;G)：</translation>
    </message>
    <message>
        <source>Your own pictures</source>
        <translation>自己的图片</translation>
    </message>
    <message>
        <source>At the st&amp;art:</source>
        <translation>起点图片(&amp;A)：</translation>
    </message>
    <message>
        <source>At the g&amp;oal:</source>
        <translation>终点图片(&amp;O)：</translation>
    </message>
    <message>
        <source>Show each maze’s gra&amp;de</source>
        <translation>标出每个迷宫的等级(&amp;D)</translation>
    </message>
    <message>
        <source>S&amp;how each maze’s game code</source>
        <translation>标出每个迷宫的游戏代码(&amp;H)</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>&amp;Answers per page:</source>
        <translation>每页答案数(&amp;A)：</translation>
    </message>
    <message>
        <source>No answers</source>
        <translation>不附答案</translation>
    </message>
    <message>
        <source> mm</source>
        <translation> 毫米</translation>
    </message>
    <message>
        <source>To suit the mazes</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>&amp;Line width:</source>
        <translation>线宽(&amp;L)：</translation>
    </message>
    <message>
        <source>&amp;Margin:</source>
        <translation>页边距(&amp;M)：</translation>
    </message>
    <message>
        <source>&amp;Gutter at the spine:</source>
        <translation>装订线边距(&amp;G)：</translation>
    </message>
    <message>
        <source>A &amp;title page</source>
        <translation>加扉页(&amp;T)</translation>
    </message>
    <message>
        <source>Page &amp;numbers</source>
        <translation>页码(&amp;N)</translation>
    </message>
    <message>
        <source>Making the mazes… %1%</source>
        <translation>正在生成迷宫… %1%</translation>
    </message>
    <message>
        <source>Choose a picture for the start and one for the goal.</source>
        <translation>请为起点和终点各选一张图片。</translation>
    </message>
    <message>
        <source>Eas&amp;iest grade:</source>
        <translation>最低等级(&amp;I)：</translation>
    </message>
    <message>
        <source>Hardes&amp;t grade:</source>
        <translation>最高等级(&amp;T)：</translation>
    </message>
    <message>
        <source>Each pair in turn</source>
        <translation>各组图案轮换</translation>
    </message>
</context>
<context>
    <name>World</name>
    <message>
        <source>Garden</source>
        <translation>花园</translation>
    </message>
    <message>
        <source>Castle</source>
        <translation>城堡</translation>
    </message>
    <message>
        <source>Glacier</source>
        <translation>冰川</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>星空</translation>
    </message>
    <message>
        <source>Crete</source>
        <translation>克里特</translation>
    </message>
</context>
</TS>
