//! The words of the Help sheet.

crate::app::words::phrases! {
    HELP = "Help", "帮助";
    HELP_CARDS =
        "Tap your numbers, and the last one brings the answer. Tap one of them, or the target, to change it. Turn on Hide answers to get hints one at a time.",
        "依次点出题目里的数，点完就有答案。点其中一个数或目标可以修改。打开“隐藏答案”，就能一条一条看提示。";
    HELP_CHECK =
        "Mark takes answers as they were written, says where each first goes wrong, and keeps the score.",
        "“批改”能检查综合算式和分步算式，指出最先错在哪一步，并记下成绩。";
    HELP_SAME =
        "Two answers count as one if they differ only in order, in brackets, or in a step that changes nothing, such as × 1.",
        "只是顺序、括号不同，或者多了“× 1”这类不改变结果的步骤，都算同一种解法。";
    HELP_CALCULATOR_RULES =
        "Turn the number on the display into the goal, with only the buttons given. Each press uses up one move.",
        "只用给出的按钮，把屏幕上的数变成目标数。每按一次用掉一步。";
    HELP_CALCULATOR =
        "Stuck in Calculator: The Game 1 or 2? Enter the level's number, compare it with your screen, and tick off each press.",
        "《计算器游戏》第 1 代或第 2 代卡关了？输入关卡号，对照游戏画面，按一步勾一步。";
    HELP_NEW_LEVELS =
        "For more, open All levels and tap New. Reckon makes those levels itself, and they never run out.",
        "还想玩？打开“全部关卡”，点“新关卡”。那些关卡由算一算生成，永远玩不完。";
    HELP_BOARD =
        "Tap a number, a sign and another number to combine them. Go on until you reach the target.",
        "先点一个数，再点运算符号，再点另一个数，两个数就合成一个。一直算到目标数。";
    HELP_PLAY =
        "“Carry on” leads to your next lesson, and hands that you miss wait in Review.",
        "“接着学”会带你到下一课，没做出的题会进错题本。";
    HELP_PRINT =
        "Worksheets for the chosen game, with an answer key, on A4 or Letter.",
        "按所选玩法生成带答案的练习卷，A4 和 Letter 纸都能用。";

    HELP_KEYS_CARDS =
        "Keys: type 3388, or 11 12 13 1, or A J Q K. = changes the target. Paste a puzzle anywhere.",
        "键盘：直接输入 3388、11 12 13 1 或 A J Q K。按 = 修改目标。也可以直接粘贴题目。";
    HELP_KEYS_CALCULATOR =
        "Keys: type digits, signs and buttons' names. Space goes to the next field, and Enter solves.",
        "键盘：输入数字、符号和按钮名称。空格跳到下一项，回车求解。";
    HELP_KEYS_PLAY =
        "Keys: type a move, such as 10-4. Backspace undoes, H is a hint, S shows the answer, N goes on, and F is full screen.",
        "键盘：直接输入一步，如 10-4。退格撤销，H 提示，S 看答案，N 下一题，F 全屏。";
    HELP_KEYS_DUEL =
        "Duel: each player's keys are shown on their half of the screen.",
        "对战：双方的按键标在各自的半边屏幕上。";

    HELP_KEEPING = "Your records", "你的记录";
    HELP_PRIVATE =
        "Everything is worked out and kept on this device, and nothing is sent anywhere. After one visit it works offline.",
        "所有计算和记录都在本机，不会上传。打开过一次后，没有网络也能用。";
    HELP_HOME_SCREEN =
        "On an iPhone, an app added to the Home Screen starts with no records. Export them first, under Play, Progress, Backup, and import them there.",
        "在 iPhone 上“添加到主屏幕”后，记录不会跟过去。请先在“练习 › 学习记录 › 备份”里导出，再到主屏幕的应用里导入。";
    HELP_IN_APP =
        "Inside WeChat or another app, Print and Export may do nothing. Open this page in your browser from the ··· menu.",
        "在微信等应用里，打印和导出可能没有反应。请点右上角“···”，选择在浏览器中打开。";

    HELP_CREDITS = "Credits and licences", "致谢与许可";
    HELP_CREDIT_LEVELS =
        "Calculator: The Game and its levels are by Simple Machine, who have no part in Reckon. The levels come from lists that players published.",
        "《计算器游戏》及其关卡由 Simple Machine 制作，与本应用无关。关卡资料来自玩家公开整理的列表。";
    HELP_CREDIT_CARDS =
        "The counts of solutions agree with those of 4nums.com, and difficulty is fitted to its players' solve times.",
        "解法的数目与 4nums.com 一致，难度依据该网站玩家的解题用时拟合。";
    HELP_LICENCES = "Reckon's MIT licence, and those of its libraries", "算一算的 MIT 许可及所用开源库的许可";
}
