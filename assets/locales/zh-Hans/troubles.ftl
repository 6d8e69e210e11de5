trouble-computer = 电脑无法替{ $name }走棋，请你来接手：{ $reason }
trouble-review = 复盘失败：{ $reason }

store-newer = { $file }来自更新版本的Halma，已保持原样
store-set-aside = { $file }已损坏，已另存为{ $kept_as }：{ $reason }
store-damaged = { $file }已损坏，已保持原样：{ $reason }
store-unreadable = 无法读取{ $file }，已保持原样：{ $reason }
store-wrong-value = { $file }中{ $fields }的值有误。其余内容已保留
store-wrong-value-set-aside = { $file }中{ $fields }的值有误。其余内容已保留，原文件已另存为{ $kept_as }
store-undeletable = 无法删除{ $file }：{ $reason }
store-unlistable = 无法列出文件夹“{ $folder }”的内容：{ $reason }
store-cannot-save = Halma无法保存，但你可以继续下：{ $reason }

file-newer = 文件来自更新版本的Halma
file-too-large = 文件太大
file-syntax = 无法识别第{ $line }行
backup-damaged = 这不是Halma的备份，或已损坏：{ $reason }
backup-game-damaged = 其中第{ $number }盘棋已损坏：{ $reason }
browser-storage-blocked = 浏览器禁止本网站存储数据
browser-storage-full = 浏览器给本网站的存储空间已满

backup-too-large = 备份最大为{ $limit } MB。请先删除一些对局
backup-restored = 已恢复备份，共{ $count }盘棋
backup-not-restored = 无法恢复{ $file }，未做任何更改：{ $reason }
open-file-failed = 无法打开{ $file }：{ $reason }
open-link-failed = 无法打开链接：{ $reason }
open-pasted-failed = 无法打开粘贴的文本：{ $reason }
link-is-behind = 生成这个链接之后，这盘棋又往下走了
file-unreadable = 无法读取{ $file }：{ $reason }
file-saved = 已保存为{ $file }
file-not-saved = 无法保存{ $file }：{ $reason }
file-kind = Halma对局或备份
file-no-dialog = 文件对话框没有打开。在Linux上需要zenity或XDG桌面门户。你也可以先用链接复制和粘贴对局。
file-no-gesture = 浏览器只允许用鼠标、触屏或键盘选择文件
link-copied = 链接已复制
link-copied-without-site = 已复制。把它加在任意Halma网址后面，或使用“粘贴链接”
clipboard-empty = 剪贴板是空的。请先复制对局链接

set-sound-damaged = 声音文件{ $file }已损坏。
set-bad-name = 没有这套棋具（{ $reason }）。
set-board-failed = 无法显示棋盘：{ $reason }。
set-unknown = 没有“{ $set }”这套棋具。现有棋具：{ $known }。
set-failed = 无法显示棋具“{ $set }”：{ $reason }。
set-file-missing = 缺少{ $file }
set-file-not-downloaded = 无法下载{ $file }
set-file-not-read = 无法读取{ $file }
set-file-damaged = { $file }已损坏（{ $detail }）
