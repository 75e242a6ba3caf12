// Runs in any browser, before the page's own script. One that is too old for that gets a message, not a blank page.
(function () {
  var recent = Array.prototype.toSorted && window.HTMLDialogElement && window.CanvasRenderingContext2D.prototype.roundRect;
  try {
    // Safari before 16.4 can't parse a look-behind, and so none of our script.
    recent = recent && new RegExp('(?<' + '!a)b') && window.CSS.supports('selector(:has(a))');
  } catch (_) {
    recent = false;
  }
  if (recent) return;
  document.documentElement.setAttribute('data-too-old', '');
  document.body.innerHTML =
    '<main class="page narrow"><div class="sheet" role="alert">' +
    '<p lang="en" dir="ltr">This browser is too old for Dorehami. It needs Safari or iOS 16.4, Chrome 111, Firefox 121, or anything newer.</p>' +
    '<p lang="fa" dir="rtl">این مرورگر برای دورهمی قدیمی است. دست‌کم سافاری یا آی‌اواس ۱۶٫۴، کروم ۱۱۱ یا فایرفاکس ۱۲۱ لازم است.</p>' +
    '</div></main>';
})();
