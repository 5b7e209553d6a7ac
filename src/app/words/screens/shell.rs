//! The words of the frame, and the parts that every tab shares.

crate::app::words::phrases! {
    TITLE =
        "Reckon: 24 game and Calculator: The Game solver",
        "算一算：24 点与计算器游戏求解器";

    COPIED = "✓ Copied", "✓ 已复制";
    COPY_BY_HAND =
        "This browser will not copy it for you. Press and hold the link or text to copy it.",
        "浏览器不允许自动复制，请长按上面的文字手动复制。";
    SHARE = "Share", "分享";
    LINK = "Link", "链接";
    OPEN_HIDDEN = "Open with the answer hidden", "打开时先不显示答案";
    CLOSE = "Close", "关闭";
    SEND = "Send…", "发送…";
    COPY_LINK = "Copy link", "复制链接";

    TABS = "Tabs", "标签页";
    NAME = "Reckon", "算一算";
    DARK_THEME = "Dark theme", "深色主题";
    LIGHT_THEME = "Light theme", "浅色主题";
    TAB_CARDS = "Cards", "算24点";
    TAB_CALCULATOR = "Calculator", "计算器游戏";
    TAB_PLAY = "Play", "练习";
    TAB_PRINT = "Print", "出题";
    STORAGE_BLOCKED =
        "This browser blocks storage, so records last only until you close the page.",
        "浏览器禁止了本地存储，关闭页面后记录不会保留。";
    STORAGE_FULL =
        "Storage is full, so changes are not being saved. Export your records to keep them.",
        "存储空间已满，新的改动无法保存。请导出记录以免丢失。";
    STORAGE_UNREADABLE =
        "Some saved data could not be read. It was set aside, not deleted.",
        "部分已保存的数据无法读取，已另行保留，没有删除。";
    STORAGE_NEWER =
        "Some saved data is from a newer version and is left as it is. Update Reckon to use it.",
        "部分数据来自更新的版本，已原样保留。更新后即可使用。";
    BAD_HANDS =
        "This link's hands cannot be read: it should list up to {0}, such as 3388,A555.",
        "无法读取链接里的题目：应是最多 {0} 组牌，如 3388,A555。";
    LEVEL_CUT_SHORT =
        "That link was cut short or changed, so this is the real level of that name.",
        "链接不完整或被改动过，已为你打开原本的这一关。";
    IMPORTED =
        "The backup was added to what is here.",
        "已导入备份，并与本机内容合并。";
    IMPORTED_IN_PART =
        "Some of that backup could not be read. The rest was added to what is here.",
        "备份里有些内容无法读取，其余的已与本机内容合并。";
    IMPORT_UNREADABLE =
        "That is not a Reckon backup. Nothing was changed.",
        "这不是算一算的备份，没有做任何改动。";
    IMPORT_NEWER =
        "That file is from a newer version. Update Reckon, then import it.",
        "这个文件来自更新的版本，请先更新再导入。";
    IMPORT_TOO_LARGE =
        "That file is too large: a backup takes at most {0} MB. Nothing was changed.",
        "文件太大：备份不超过 {0} MB。没有做任何改动。";
    UPDATE_READY = "A new version is ready.", "有新版本了。";
    UPDATE = "Update", "更新";
    DISMISS = "Dismiss", "关闭提示";

    BACKUP = "Backup", "备份";
    AS_TEXT = "As text", "用文字转移";
    WHY_AS_TEXT =
        "Apps such as WeChat cannot save a file. Copy your records here, open Reckon in your browser, and paste them in the same place.",
        "微信等应用里不能保存文件。请在这里复制记录，再用浏览器打开算一算，粘贴到同样的地方。";
    THESE_RECORDS = "The records on this device", "本机的记录";
    COPY_RECORDS = "Copy my records", "复制我的记录";
    PASTE_RECORDS = "Paste records here", "把记录粘贴到这里";
    IMPORT_TEXT = "Add them to mine", "合并到我的记录";

    LAST_CHANGE = "Last change", "刚才的改动";
    TEXT_NOT_TAKEN = "That text could not be read, so it was dropped.", "已放弃无法识别的输入。";
    PUT_ASIDE_AFTER_CRASH = "The puzzle that was on screen was put aside.", "出错时的内容已先收起。";
    UNDO_IT = "Undo that", "撤销";

    PREVIOUS_PAGE = "Previous page", "上一页";
    NEXT_PAGE = "Next page", "下一页";
    BACKSPACE = "Delete the last entry", "退格";
    HIDE_ANSWERS = "Hide answers", "隐藏答案";

    RESULT = "Result", "结果";
    TRY_AGAIN = "Try again", "重试";
    SOLVER_FAILED =
        "The solver could not run. Try again, or reload the page.",
        "求解器没能运行。请重试，或刷新页面。";
    SEARCH_AGAIN = "Search again", "重新搜索";
    STOPPED = "Stopped early. There may still be a solution.", "已停止，还不能确定是否有解。";
    SEARCHING = "Searching", "正在搜索";
    STOP = "Stop", "停止";
    READ_AS = "Read as: ", "识别为：";
    HINT = "Hint", "提示";
    ANSWER = "Answer", "答案";
}
